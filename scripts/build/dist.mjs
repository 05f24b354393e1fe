import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../toolchain/shell.mjs';
import { browserBuilds, ENTRIES } from './browser.mjs';
import { bundle, bundleWhole, constants } from './bundle.mjs';
import { assetPath, hashOf, readSource, syncFolder } from './files.mjs';
import { iconsAndManifest } from './icons.mjs';
import { notices } from './notices.mjs';
import { pages } from './pages.mjs';
import { typeFiles } from './types.mjs';

export const builtWasm = () => readFileSync(join(root, 'build', 'wasm', 'ring-lab.wasm'));

/** The API for Node, and the package's command. @param {string} wasmPath */
function nodeBuild(wasmPath) {
  return bundle('node', {
    entryPoints: {
      index: ENTRIES.api,
      worker: 'web/engine/platform/node-worker.ts',
      command: 'scripts/command/main.ts',
    },
    entryNames: '[name]',
    platform: 'node',
    conditions: ['ring-lab-node'],
    splitting: true,
    minify: false,
    define: constants({ WASM_FILE: `../${wasmPath}`, PACKAGE_VERSION: JSON.parse(readSource('package.json')).version }),
  });
}

/** @param {import('./bundle.mjs').Files} precached @param {string} appScript */
async function serviceWorker(precached, appScript) {
  const paths = [...precached.keys()].sort();
  const version = hashOf(...paths.flatMap((path) => [path, precached.get(path) ?? '']));
  const { text } = await bundleWhole({
    entryPoints: ['web/app/offline/service-worker.ts'],
    format: 'iife',
    define: constants({ PRECACHE: { version, paths, appScript } }),
  });
  return text;
}

/** @param {string} [dist] @param {Uint8Array} [wasm] */
export async function writeDist(dist = join(root, 'dist'), wasm = builtWasm()) {
  const [builds, node, types] = await Promise.all([
    browserBuilds(wasm),
    nodeBuild(assetPath('ring-lab.wasm', wasm)),
    typeFiles(),
  ]);
  const { site, wasmPath, worker, frameLoader, spare, wholeFrame, development } = builds;
  const licences = await notices([site, node].flatMap(({ sources }) => Object.keys(sources)));

  /** @type {import('./bundle.mjs').Files} */
  const files = new Map([...site.files, ...iconsAndManifest(), ...(await pages(builds, licences))]);
  files.set(wasmPath, wasm).set('licences.txt', licences);
  for (const { path, text } of [worker, frameLoader]) files.set(path, text);
  files.set('sw.js', await serviceWorker(files, site.filesOf(ENTRIES.app)[0]));

  // The rest is of no use offline.
  for (const { path, text } of [spare, wholeFrame]) files.set(path, text);
  syncFolder(dist, new Map([...files, ...development.files, ...node.files, ...types]));
}
