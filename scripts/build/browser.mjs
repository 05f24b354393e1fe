// The scripts that browsers run. Everything in assets/ is named by its content, so old script never meets new WASM.
import { basename, relative } from 'node:path';
import { root } from '../toolchain/shell.mjs';
import { bundle, bundleWhole, constants } from './bundle.mjs';
import { assetPath, readSource } from './files.mjs';
import { lazyModules, withSecondTries, withWholeTiers } from './lazy-imports.mjs';

export const ENTRIES = {
  api: 'web/engine/index.ts',
  element: 'web/element/index.ts',
  app: 'web/app/main.ts',
  frame: 'web/app/frame/main.ts',
};

const beside = (/** @type {string} */ path) => `./${basename(path)}`;

/** @param {(source: string, path: string) => string} rewrite @returns {import('esbuild').Plugin} */
function rewriteSources(rewrite) {
  return {
    name: 'rewrite-sources',
    setup({ onLoad }) {
      onLoad({ filter: /\.ts$/ }, (file) => {
        const path = relative(root, file.path);
        return { contents: rewrite(readSource(path), path), loader: 'ts' };
      });
    },
  };
}

/** The site's modules, split so that a scene loads only what it needs. @param {Record<string, string>} engineFiles */
async function splitBuild(engineFiles) {
  const { names, spareSource } = lazyModules();
  const spare = await bundleWhole({
    stdin: { contents: spareSource, resolveDir: root },
    entryNames: 'spare-[hash]',
    define: constants(engineFiles),
  });
  const site = await bundle('assets', {
    entryPoints: ENTRIES,
    splitting: true,
    define: constants({ ...engineFiles, SPARE_FILE: beside(spare.path) }),
    plugins: [rewriteSources((source, path) => withWholeTiers(withSecondTries(source, path, names), path, names))],
  });
  for (const [path, text] of site.files) {
    // Minifying drops the comments that tell a user's bundler to leave the spare file's import alone.
    site.files.set(
      path,
      text.replace('import(`${new URL(', (call) => call.replace('(', '(/* @vite-ignore */ /* webpackIgnore: true */')),
    );
  }
  return { site, spare };
}

/** @param {Uint8Array} wasm */
export async function browserBuilds(wasm) {
  const wasmPath = assetPath('ring-lab.wasm', wasm);
  const worker = await bundleWhole({
    entryPoints: { worker: 'web/engine/platform/browser-worker.ts' },
    format: 'iife',
  });
  const inline = {
    conditions: ['ring-lab-inline'],
    define: constants({ WASM_BASE64: Buffer.from(wasm).toString('base64'), WORKER_SOURCE: worker.text }),
  };
  const { api, element, app, frame } = ENTRIES;
  const [{ site, spare }, wholeApp, wholeFrame, development] = await Promise.all([
    splitBuild({ WASM_FILE: beside(wasmPath), WORKER_FILE: beside(worker.path) }),
    bundleWhole({ ...inline, entryPoints: [app], format: 'iife' }),
    bundleWhole({ ...inline, entryPoints: { 'whole-frame': frame }, format: 'iife' }),
    // Dev servers move a package's scripts away from its other files.
    bundle('development', { ...inline, entryPoints: { api, element }, entryNames: '[name]', splitting: true }),
  ]);
  const frameLoader = await bundleWhole({
    entryPoints: { 'frame-loader': 'web/app/frame/loader.ts' },
    format: 'iife',
    define: constants({ FRAME_FILES: { module: site.filesOf(frame)[0], classic: wholeFrame.path } }),
  });
  return { wasmPath, worker, site, spare, wholeApp, wholeFrame, frameLoader, development };
}
