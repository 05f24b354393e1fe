// The scripts that browsers run. Everything in assets/ is named by its content, so old script never meets new WASM.
import { basename, dirname, join } from 'node:path';
import { root } from '../toolchain/shell.mjs';
import { addressOf, bundle, bundleWhole, mapValues, scriptsAsBlobs, scriptsAsFiles, wasmPathsOf } from './bundle.mjs';
import { engineModules, siteWorkers } from './engine.mjs';

export const ENTRIES = {
  api: 'web/lab/index.ts',
  element: 'web/element/index.ts',
  app: 'web/app/main.ts',
  frame: 'web/app/frame/main.ts',
};

/**
 * Left alone, the code that scenes share is cut into dozens of files, which compress badly. So each of these is one
 * chunk: the sources named, with whatever they import that no earlier chunk has.
 */
const SHARED_CHUNKS = {
  engine: ['web/lab/engine.ts'],
  element: [
    'web/element/index.ts',
    'web/puzzles/fields.ts',
    'web/puzzles/scene.ts',
    'web/puzzles/copy-button.ts',
    'web/puzzles/teaching/code/lazy-code.ts',
    'web/puzzles/teaching/titles.ts',
    'web/puzzles/fox/outlines.ts',
    'web/stage/ring.ts',
  ],
  // What other puzzles and the front page also use comes before a default scene, which they would otherwise fetch.
  keeping: [
    'web/element/keeping/class-memory.ts',
    'web/element/keeping/digest.ts',
    'web/element/off-screen.ts',
    'web/element/site.ts',
    'web/stage/browser-store.ts',
    'web/stage/download.ts',
  ],
  measures: ['web/engine/text/reals.ts', 'web/engine/text/units.ts'],
  figures: ['web/puzzles/handkerchief/shared/picture/figures.ts'],
  charts: ['web/stage/chart.ts', 'web/puzzles/page-buttons.ts'],
  importer: ['web/puzzles/class-list/importer.ts', 'web/engine/handkerchief/limits.ts'],
  hunt: ['web/puzzles/fox/hunt/scene.ts'],
  drop: ['web/puzzles/handkerchief/chase/scene.ts'],
  replies: ['web/reading/replies.ts', 'web/element/hands/hands.ts', 'web/element/hands/hands.css'],
  terms: ['web/puzzles/teaching/run/terms.ts', 'web/engine/tasks/task-text.ts', 'web/engine/problems/titles.ts'],
};

const groups = Object.entries(SHARED_CHUNKS).map(([name, sources], index, all) => {
  const ids = new Set(sources.map((source) => join(root, source)));
  return { name, priority: all.length - index, test: (/** @type {string} */ id) => ids.has(id) };
});

/** Dozens of sources are called scene.ts, so their folder names the chunk. @param {import('rolldown').PreRenderedChunk} chunk */
function chunkFileNames({ name, facadeModuleId }) {
  return `${name === 'scene' && facadeModuleId ? `${basename(dirname(facadeModuleId))}-scene` : '[name]'}-[hash].js`;
}

/** Most of these runs at once, so Chromium is told to compile it as it arrives, off the main thread. */
const COMPILED_EARLY = new Set(['element', 'app', 'parts', 'part', 'replies', 'hunt', 'drop']);
/** @param {{ name: string }} chunk */
const compileHint = ({ name }) => (COMPILED_EARLY.has(name) ? '//# allFunctionsCalledOnLoad' : '');

/** The site's modules, split so that a scene loads only what it needs. @param {Record<string, Uint8Array>} wasm */
export async function siteBuild(wasm, sourcemap = false) {
  const wasmPaths = wasmPathsOf(wasm);
  /** @type {import('./bundle.mjs').Files} */
  const beside = new Map(Object.entries(wasmPaths).map(([name, path]) => [path, wasm[name]]));
  const workers = await siteWorkers(Object.keys(wasm), sourcemap);
  const site = await bundle('assets', {
    input: ENTRIES,
    plugins: [
      workers.plugin,
      ...engineModules(mapValues(wasmPaths, (path) => addressOf(`./${basename(path)}`))),
      scriptsAsFiles(beside, sourcemap),
    ],
    output: {
      entryFileNames: '[name]-[hash].js',
      chunkFileNames,
      codeSplitting: { groups },
      postBanner: compileHint,
      sourcemap,
      minify: !sourcemap,
    },
  });
  return { ...site, files: new Map([...site.files, ...workers.files, ...beside]), wasmPaths };
}

/** The builds that can fetch nothing, and so hold the WASM and the workers. @param {Record<string, Uint8Array>} wasm */
export async function inlineBuilds(wasm) {
  const base64 = mapValues(wasm, (bytes) => JSON.stringify(Buffer.from(bytes).toString('base64')));
  const inline = { condition: 'ring-lab-inline', plugins: [...engineModules(base64), scriptsAsBlobs] };
  const { api, element, app, frame } = ENTRIES;
  const [wholeApp, wholeFrame, development] = await Promise.all([
    bundleWhole({ ...inline, input: app }),
    bundleWhole({ ...inline, input: { 'whole-frame': frame } }),
    // Dev servers move a package's scripts away from its other files.
    bundle('development', { ...inline, input: { api, element }, output: { minify: false } }),
  ]);
  return { wholeApp, wholeFrame, development };
}

/** @param {{ module: string, classic: string }} FRAME_FILES */
export function frameLoader(FRAME_FILES) {
  return bundleWhole({ input: { 'frame-loader': 'web/app/frame/loader.ts' }, constants: { FRAME_FILES } });
}
