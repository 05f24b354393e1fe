// What the site's build adds to the source for the sake of lazy imports.
import { dirname, join, relative } from 'node:path';
import { root } from '../toolchain/shell.mjs';
import { filesUnder, readSource } from './files.mjs';

/** The look-around leaves `typeof import('x')` and `import('x').Type` alone. */
const LAZY_IMPORT = /(?<!typeof )\bimport\('([^']+)'\)(?!\.[A-Z])/g;

/** How the project's root would import the same module. @param {string} importer @param {string} specifier */
function fromRoot(importer, specifier) {
  return specifier.startsWith('.') ? `./${relative(root, join(root, dirname(importer), specifier))}` : specifier;
}

/** The source of the spare file, which exports a list of every lazy module, and that list's order. */
export function lazyModules() {
  const sources = filesUnder(join(root, 'web')).filter((path) => /(?<!\.d)\.ts$/.test(path));
  const found = sources.flatMap((path) =>
    [...readSource(`web/${path}`).matchAll(LAZY_IMPORT)].map(([, specifier]) => fromRoot(`web/${path}`, specifier)),
  );
  const names = [...new Set(found)];
  return { names, spareSource: `export default [${names.map((name) => `() => import('${name}')`)}];` };
}

/** See web/engine/platform/import-again.ts. @param {string} source @param {string} path @param {string[]} names */
export function withSecondTries(source, path, names) {
  const wrapped = source.replace(
    LAZY_IMPORT,
    (call, specifier) => `importAgain(() => ${call}, ${names.indexOf(fromRoot(path, specifier))})`,
  );
  const helper = JSON.stringify(join(root, 'web/engine/platform/import-again.ts'));
  return wrapped === source ? source : `${wrapped}\nimport { importAgain } from ${helper};`;
}

/** Lazy modules that are needed only once a tier is. Each tier is given by the modules at its top. */
const TIERS = [
  { users: /^web\//, tops: ['web/engine/engine.ts'] },
  { users: /^web\/(?!engine|i18n)/, tops: ['web/element/element.ts'] },
  {
    users: /^web\/(?!engine|i18n|puzzles\/\w+\/index)/,
    tops: ['web/element/view/display.ts', 'web/puzzles/fields.ts', 'web/puzzles/scene.ts', 'web/stage/ring.ts'],
  },
  {
    users: /^web\/puzzles\/fox\/(?!index)/,
    tops: ['web/puzzles/fox/hunt.ts'],
  },
];

/**
 * esbuild makes a chunk for each set of users, which cuts the common code into dozens of files that compress badly.
 * When every lazy module imports the whole of a tier, that tier stays one chunk.
 * @param {string} source @param {string} path @param {string[]} names
 */
export function withWholeTiers(source, path, names) {
  if (!names.includes(`./${path.replace(/\.ts$/, '.js')}`)) return source;
  const tops = TIERS.flatMap(({ users, tops }) => (users.test(path) ? tops : [])).filter((top) => top !== path);
  return [source, ...tops.map((top) => `import ${JSON.stringify(join(root, top))};`)].join('\n');
}
