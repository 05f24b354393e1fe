// The files that people link to, whose names never change.
import { ENTRIES } from './browser.mjs';
import { bundleWhole } from './bundle.mjs';
import { assetPath, readSource } from './files.mjs';
import { iconSvg } from './icons.mjs';

/** @typedef {Awaited<ReturnType<typeof import('./browser.mjs').browserBuilds>>} Builds */

/** @param {string} template @param {string[]} tags */
function page(template, ...tags) {
  return readSource(template).replace('<!-- assets -->', () => tags.join('\n    '));
}

/** @param {string} source @param {string} name */
async function styleSheet(source, name) {
  const { text } = await bundleWhole({ entryPoints: [source], loader: { '.css': 'css' } });
  const path = assetPath(name, text);
  return { path, text, tag: `<link rel="stylesheet" href="${path}">` };
}

/** What the opening scene would otherwise find one round trip after another. @param {Builds} builds */
function preloads({ site, wasmPath }) {
  const puzzle = 'web/puzzles/fox/index.ts';
  const scenes = site.sources[puzzle].imports.filter(({ kind }) => kind === 'dynamic-import').map(({ path }) => path);
  const sources = [
    ENTRIES.app,
    'web/element/view/display.ts',
    'web/element/view/tools.ts',
    puzzle,
    ...scenes.slice(0, 1),
  ];
  const modules = [...new Set(sources.flatMap(site.filesOf))].slice(1);
  return [
    `<link rel="preload" href="${wasmPath}" as="fetch" crossorigin>`,
    ...modules.map((path) => `<link rel="modulepreload" href="${path}">`),
  ];
}

/** @param {string} script @param {string} styles @param {string} notices */
function singleFile(script, styles, notices) {
  const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(iconSvg())}">`;
  // In a script, `<!--` would change how the parser looks for the closing tag.
  const tag = `<script>${script.replaceAll('<!--', '\\x3c!--')}</script>`;
  return page('index.html', icon, `<style>${styles}</style>`)
    .replace(/<p class="stalled">.*?<\/p>/s, '')
    .replace('</body>', () => `<!--\n${notices.replace(/-{2,}/g, '-')}-->\n${tag}\n</body>`);
}

/** @param {Builds} builds @param {string} notices @returns {Promise<import('./bundle.mjs').Files>} */
export async function pages(builds, notices) {
  const { site, wholeApp, frameLoader } = builds;
  const [appStyles, frameStyles, tutorialStyles] = await Promise.all([
    styleSheet('web/app/app.css', 'app.css'),
    styleSheet('web/app/frame/frame.css', 'frame.css'),
    styleSheet('web/app/tutorial/tutorial.css', 'tutorial.css'),
  ]);
  const icon = '<link rel="icon" href="icons/icon.svg">';
  /** Naming every chunk here saves a round trip. @param {string} entry */
  const imports = (entry) => site.filesOf(entry).map((path) => `import './${path}';\n`);

  return new Map([
    ...[appStyles, frameStyles, tutorialStyles].map(({ path, text }) => /** @type {const} */ ([path, text])),
    ['api.js', `${imports(ENTRIES.api).slice(1).join('')}export * from './${site.filesOf(ENTRIES.api)[0]}';\n`],
    ['embed.js', imports(ENTRIES.element).join('')],
    [
      'index.html',
      page(
        'index.html',
        icon,
        '<link rel="apple-touch-icon" href="icons/icon-180.png">',
        '<link rel="manifest" href="manifest.webmanifest">',
        appStyles.tag,
        `<script type="module" src="${site.filesOf(ENTRIES.app)[0]}"></script>`,
        ...preloads(builds),
      ),
    ],
    [
      'embed.html',
      page('web/app/frame/embed.html', icon, frameStyles.tag, `<script defer src="${frameLoader.path}"></script>`),
    ],
    ['tutorial.html', page('web/app/tutorial/en.html', icon, tutorialStyles.tag)],
    ['tutorial-zh.html', page('web/app/tutorial/zh.html', icon, tutorialStyles.tag)],
    ['ring-lab.html', singleFile(wholeApp.text, appStyles.text, notices)],
  ]);
}
