// The files that people link to, whose names never change.
import { basename, join } from 'node:path';
import { root, Stop } from '../toolchain/shell.mjs';
import { ENTRIES } from './browser.mjs';
import { assetPath } from './files.mjs';
import { Page } from './html.mjs';
import { iconSvg } from './icons.mjs';
import { compileStyles } from './styles.mjs';

/** @typedef {Awaited<ReturnType<typeof import('./browser.mjs').siteBuild>>} Site */

const APP_STYLES = 'web/app/app.css';

/**
 * A host that answers /lab with the page of /lab/ sends every relative address to the folder above, so only inline script
 * can add the slash. Where files are found, the first removes it before it is parsed, and no policy has anything to refuse.
 */
const ADD_SLASH = `const url = new URL(location);
if (!/(\\/|\\/index|\\.html)$/.test(url.pathname)) { url.pathname += '/'; location.replace(url); }`;
const FILES_FOUND = 'document.currentScript.parentNode.remove();';
const FILES_FOUND_PATH = assetPath('files-found.js', FILES_FOUND);
const SLASH_GUARD = `<div hidden><script src="${FILES_FOUND_PATH}"></script><script>{${ADD_SLASH}}</script></div>`;

/**
 * Each page's source, its style sheet, and the tags that depend on the build.
 * @type {Record<string, { source: string, styles?: string, lastTag?: string, tags?: (site: Site, scripts: { frameLoader: string, preloadScript: string }) => string[] }>}
 */
const PAGES = {
  'index.html': { source: 'index.html', styles: APP_STYLES, tags: appTags, lastTag: SLASH_GUARD },
  'embed.html': {
    source: 'web/app/frame/embed.html',
    styles: 'web/app/frame/frame.css',
    tags: (_, { frameLoader }) => [`<script defer src="${frameLoader}"></script>`],
  },
  'tutorial.html': { source: 'web/app/tutorial/en.html', styles: 'web/app/tutorial/tutorial.css' },
  'tutorial-zh.html': { source: 'web/app/tutorial/zh.html', styles: 'web/app/tutorial/tutorial.css' },
};

/** What a link to the fox would otherwise find one round trip after another. */
const OPENING_SCENE = [
  'web/element/view/tools.ts',
  'web/puzzles/fox/index.ts',
  'web/puzzles/fox/hunt/scene.ts',
  'web/puzzles/fox/hunt/explain.ts',
];

const preload = (/** @type {string} */ path) => `<link rel="modulepreload" href="${path}">`;

/** The same for the words of any lesson. */
const LESSON_PAGE = ['web/app/learn/page.ts', 'web/element/kit/parts.ts'];

/** A script, since the front page needs none of these files. @param {Site} site */
function preloader({ filesOf, sources, wasmPaths }) {
  const app = filesOf(ENTRIES.app);
  /** @param {string[]} wanted */
  const tagsOf = (wanted) =>
    [...new Set(wanted.flatMap(filesOf))]
      .filter((path) => !app.includes(path))
      .map(preload)
      .join('');
  const lessons = sources.flatMap((source) => {
    const [, name] = source.match(/^web\/lessons\/(.*)\.md$/) ?? [];
    return name ? [[name, tagsOf([source])]] : [];
  });
  const fox = `<link rel="preload" href="${wasmPaths.fox}" as="fetch" crossorigin>${tagsOf(OPENING_SCENE)}`;
  return `{
  const [, page, name] = location.hash.split(/[/?]/);
  const lesson = ${JSON.stringify(Object.fromEntries(lessons))}[name + (/^zh/.test(navigator.language) ? '.zh' : '.en')];
  const tags = page === 'fox' ? '${fox}' : page === 'learn' && lesson ? '${tagsOf(LESSON_PAGE)}' + lesson : '';
  document.head.insertAdjacentHTML('beforeend', tags);
}`;
}

/** @param {Site} site @param {{ preloadScript: string }} scripts */
function appTags({ filesOf }, { preloadScript }) {
  const app = filesOf(ENTRIES.app);
  return [
    '<link rel="apple-touch-icon" href="icons/icon-180.png">',
    '<link rel="manifest" href="manifest.webmanifest">',
    `<script type="module" src="${app[0]}"></script>`,
    ...app.slice(1).map(preload),
    `<script async src="${preloadScript}"></script>`,
  ];
}

/** @param {Site} site @param {string} frameLoader its path */
export function pages(site, frameLoader) {
  /** Naming every chunk here saves a round trip. @param {string} entry */
  const imports = (entry) => site.filesOf(entry).map((path) => `import './${path}';\n`);
  const preloading = preloader(site);
  const preloadScript = assetPath('preload.js', preloading);
  /** @type {import('./bundle.mjs').Files} */
  const files = new Map([
    [preloadScript, preloading],
    [FILES_FOUND_PATH, FILES_FOUND],
    ['api.js', `${imports(ENTRIES.api).slice(1).join('')}export * from './${site.filesOf(ENTRIES.api)[0]}';\n`],
    ['embed.js', imports(ENTRIES.element).join('')],
  ]);
  for (const [name, { source, styles, tags, lastTag }] of Object.entries(PAGES)) {
    const page = new Page(source).add('head', '<link rel="icon" href="icons/icon.svg">');
    if (styles) {
      const text = compileStyles(join(root, styles));
      const path = assetPath(basename(styles), text);
      files.set(path, text);
      page.add('head', `<link rel="stylesheet" href="${path}">`);
    }
    if (lastTag) page.add('body', lastTag);
    files.set(name, String(page.add('head', ...(tags?.(site, { frameLoader, preloadScript }) ?? []))));
  }
  return files;
}

/** @param {string} script @param {string} notices */
export function singleFile(script, notices) {
  if (/<\/script/i.test(script)) throw new Stop('The script holds a closing tag, and cannot be put in a page.');
  const page = new Page('index.html')
    .remove('stalled')
    .add('head', `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(iconSvg())}">`)
    .addText('head', 'style', compileStyles(join(root, APP_STYLES)))
    .addText('body', 'pre', notices, { id: 'licences', hidden: '' })
    // After `<!--` in a script, the parser may pass over the closing tag until it has seen `-->`.
    .addText('body', 'script', `${script}\n// -->\n`);
  return String(page);
}
