// The settings that every bundle shares.
import { basename, join, relative } from 'node:path';
import { rolldown } from 'rolldown';
import { root } from '../toolchain/shell.mjs';
import { assetPath } from './files.mjs';
import { scriptTargets } from './floor.mjs';
import { markdownAsPages } from './markdown.mjs';
import { glueAsModules, moduleNames, servedSource } from './modules.mjs';
import { stylesAsText } from './styles.mjs';

/** Listings and the like, which are imported as text. */
const TEXT_FILES = ['.c', '.cpp', '.h', '.hpp', '.java', '.py'];

/** Servers import the element too. This build of lit-html differs only in loading where there is no document. */
const LIT = join(root, 'node_modules', 'lit-html', 'node');
const LIT_FOR_ANYWHERE = { 'lit-html$': join(LIT, 'lit-html.js'), 'lit-html': LIT };

/**
 * @typedef {Map<string, string | Uint8Array>} Files What to write, by its path within dist/.
 * @typedef {Awaited<ReturnType<typeof bundle>>} Bundle
 * @typedef {object} Options
 * @property {string | Record<string, string>} input
 * @property {'browser' | 'node'} [platform]
 * @property {string} [condition] Chooses `#platform` in package.json.
 * @property {Record<string, unknown>} [constants] Those of web/build.d.ts.
 * @property {string[]} [serves] The WASM modules that a worker in it can run: all by default.
 * @property {import('rolldown').Plugin[]} [plugins]
 * @property {import('rolldown').OutputOptions} [output]
 */

/** Bundles in memory, for a folder of dist/. @param {string} folder @param {Options} options */
export async function bundle(folder, options) {
  const { input, platform = 'browser', condition, constants, serves, plugins = [], output } = options;
  const served = generated('served-modules', () => servedSource(serves ?? moduleNames()));
  const defined = { 'process.env.NODE_ENV': 'production', ...constants };
  const build = await rolldown({
    cwd: root,
    input,
    platform,
    plugins: [...plugins, served, glueAsModules, stylesAsText, markdownAsPages, scriptsAsText(output?.sourcemap)],
    resolve: { conditionNames: [...(condition ? [condition] : []), platform, 'default'], alias: LIT_FOR_ANYWHERE },
    // So that one module's worker leaves out the definitions of the others.
    ...(serves && { treeshake: { moduleSideEffects: false } }),
    moduleTypes: Object.fromEntries(TEXT_FILES.map((extension) => [extension, 'text'])),
    transform: { target: scriptTargets, define: mapValues(defined, (value) => JSON.stringify(value)) },
    preserveEntrySignatures: 'allow-extension',
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
    onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
  });
  const { output: made } = await build
    .generate({ dir: join('dist', folder), minify: true, comments: false, ...output })
    .finally(() => build.close());

  const chunks = made.filter((file) => file.type === 'chunk');
  /** @type {Files} */
  const files = new Map(
    made.map((file) => [`${folder}/${file.fileName}`, file.type === 'chunk' ? file.code : file.source]),
  );
  /** The file that a source is in, and then the files that it imports at once. @param {string} source */
  const filesOf = (source) => {
    const id = join(root, source);
    const first = chunks.find((each) => each.facadeModuleId === id) ?? chunks.find((each) => id in each.modules);
    if (!first) throw new Error(`${source} is not in the bundle`);
    const names = new Set([first.fileName]);
    for (const name of names) {
      for (const imported of chunks.find(({ fileName }) => fileName === name)?.imports ?? []) names.add(imported);
    }
    return [...names].map((name) => `${folder}/${name}`);
  };
  const sources = chunks.flatMap(({ moduleIds }) => moduleIds.map((id) => relative(root, id)));
  return { files, sources, filesOf };
}

/** A bundle of one file, which is a classic script unless `output` says otherwise. @param {Options} options */
export async function bundleWhole(options) {
  const { files, sources } = await bundle('assets', {
    ...options,
    output: { format: 'iife', codeSplitting: false, entryFileNames: '[name]-[hash].js', ...options.output },
  });
  const [[path, text]] = files;
  return { path, text: String(text), sources };
}

/** Workers and the like are the same in every bundle of a build. @type {Map<string, ReturnType<typeof bundleWhole>>} */
export const scripts = new Map();

/** @param {string} name @param {unknown} mapped @param {Options} [options] */
export function script(name, mapped, options = { input: name }) {
  const built = scripts.get(name) ?? bundleWhole({ ...options, output: { sourcemap: mapped ? 'inline' : false } });
  scripts.set(name, built);
  return built;
}

/**
 * Answers `import … from './worker.js?QUERY'`, where the file is bundled whole.
 * @param {string} query @param {(path: string) => Promise<string>} moduleFor @returns {import('rolldown').Plugin}
 */
function scriptImports(query, moduleFor) {
  const filter = { id: new RegExp(`\\?${query}$`) };
  const pathOf = (/** @type {string} */ id) => id.slice(0, id.lastIndexOf('?'));
  return {
    name: query,
    resolveId: {
      filter,
      async handler(id, importer) {
        const file = await this.resolve(pathOf(id), importer);
        return file && `${file.id}?${query}`;
      },
    },
    load: { filter, handler: async (id) => ({ code: await moduleFor(pathOf(id)), moduleType: 'js' }) },
  };
}

/** @param {unknown} mapped */
const scriptsAsText = (mapped) =>
  scriptImports('script-text', async (path) => `export default ${JSON.stringify((await script(path, mapped)).text)};`);

/** `?script-url` for the site. @param {Files} files receives each script @param {boolean} mapped */
export const scriptsAsFiles = (files, mapped) =>
  scriptImports('script-url', async (path) => {
    const built = await script(path, mapped);
    files.set(built.path, built.text);
    return `export const address = () => ${addressOf(`./${basename(built.path)}`)};`;
  });

/** `?script-url` for a bundle that can fetch nothing. */
export const scriptsAsBlobs = scriptImports(
  'script-url',
  async (path) => `import text from ${JSON.stringify(`${path}?script-text`)};
    let url;
    export const address = () => (url ??= new URL(URL.createObjectURL(new Blob([text], { type: 'text/javascript' }))));`,
);

/**
 * A module of web/build.d.ts that has no file.
 * @param {string} name @param {() => string | Promise<string>} source @returns {import('rolldown').Plugin}
 */
export function generated(name, source) {
  const filter = { id: new RegExp(`^${name}$`) };
  return { name, resolveId: { filter, handler: (id) => id }, load: { filter, handler: source } };
}

/** @param {Record<string, Uint8Array>} wasm */
export const wasmPathsOf = (wasm) => mapValues(wasm, (bytes, name) => assetPath(`${name}.wasm`, bytes));

/** Bundlers follow only `new URL('literal', import.meta.url)`. @param {string} path */
export const addressOf = (path) => `new URL(${JSON.stringify(path)}, import.meta.url)`;

/** @template From, To @param {Record<string, From>} record @param {(value: From, key: string) => To} change */
export function mapValues(record, change) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
