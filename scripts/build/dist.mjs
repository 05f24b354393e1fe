import { basename, join } from 'node:path';
import { root } from '../toolchain/shell.mjs';
import { ENTRIES, frameLoader, inlineBuilds, siteBuild } from './browser.mjs';
import { addressOf, bundle, bundleWhole, mapValues, scripts, scriptsAsBlobs, wasmPathsOf } from './bundle.mjs';
import { engineModules } from './engine.mjs';
import { hashOf, readSource, syncFolder } from './files.mjs';
import { iconsAndManifest } from './icons.mjs';
import { builtModules } from './modules.mjs';
import { notices } from './notices.mjs';
import { pages, singleFile } from './pages.mjs';
import { typeFiles } from './types.mjs';

/** The API for Node, and the package's command. @param {Record<string, Uint8Array>} wasm */
function nodeBuild(wasm) {
  return bundle('node', {
    input: { index: ENTRIES.api, worker: 'web/engine/platform/node-worker.ts', command: 'web/command/main.ts' },
    platform: 'node',
    condition: 'ring-lab-node',
    plugins: [...engineModules(mapValues(wasmPathsOf(wasm), (path) => addressOf(`../${path}`))), scriptsAsBlobs],
    constants: { PACKAGE_VERSION: JSON.parse(readSource('package.json')).version },
    output: { minify: false },
  });
}

/**
 * The chunk of each source, from which `ring-lab publish` knows what a post can do without.
 * @param {import('./bundle.mjs').Bundle} site @returns {[string, string]}
 */
function chunkList({ sources, filesOf }) {
  const files = sources.filter((source) => /^(web|node_modules)\//.test(source));
  const chunks = files.map((source) => [source, basename(filesOf(source)[0])]);
  return ['node/chunks.json', JSON.stringify(Object.fromEntries(chunks))];
}

/** @param {import('./bundle.mjs').Files} precached @param {import('./bundle.mjs').Bundle} site */
async function serviceWorker(precached, site) {
  const [appScript] = site.filesOf(ENTRIES.app);
  const entries = [...precached.keys()].sort().map((url) => ({
    url,
    revision: url.startsWith('assets/') ? null : hashOf(precached.get(url) ?? ''),
  }));
  const input = 'web/app/offline/service-worker.ts';
  return (await bundleWhole({ input, constants: { PRECACHE: { entries, appScript } } })).text;
}

export async function writeDist() {
  const wasm = builtModules();
  scripts.clear();
  const [site, { wholeApp, wholeFrame, development }, node, types] = await Promise.all([
    siteBuild(wasm),
    inlineBuilds(wasm),
    nodeBuild(wasm),
    typeFiles(),
  ]);
  const loader = await frameLoader({ module: site.filesOf(ENTRIES.frame)[0], classic: wholeFrame.path });
  const bundles = [site, node, ...(await Promise.all(scripts.values()))];
  const licences = await notices(bundles.flatMap(({ sources }) => sources));

  const files = new Map([...site.files, ...iconsAndManifest(), ...pages(site, loader.path)]);
  files.set(loader.path, loader.text);
  files.set('licences.txt', licences);
  files.set('ring-lab.html', singleFile(wholeApp.text, licences));
  files.set('sw.js', await serviceWorker(files, site));

  // The rest is of no use offline.
  files.set(wholeFrame.path, wholeFrame.text);
  syncFolder(join(root, 'dist'), new Map([...files, ...development.files, ...node.files, chunkList(site), ...types]));
}

/** What the app and embeds load from a host that sends CORS headers. @param {Record<string, Uint8Array>} wasm */
async function siteAlone(wasm, sourcemap = false) {
  scripts.clear();
  const site = await siteBuild(wasm, sourcemap);
  const module = site.filesOf(ENTRIES.frame)[0];
  const loader = await frameLoader({ module, classic: module });
  const files = new Map([
    ...site.files,
    ...iconsAndManifest(),
    ...pages(site, loader.path),
    [loader.path, loader.text],
  ]);
  return { files, site };
}

/** Enough for most tests. It has no types, and none of the builds that hold everything. */
export async function writeQuickDist(dist = join(root, 'dist'), wasm = builtModules()) {
  const [{ files, site }, node] = await Promise.all([siteAlone(wasm), nodeBuild(wasm)]);
  files.set('sw.js', await serviceWorker(files, site));
  syncFolder(dist, new Map([...files, ...node.files, chunkList(site)]));
}

/** The site, unminified and with source maps. @param {string} folder */
export async function writeDevelopmentSite(folder) {
  syncFolder(folder, (await siteAlone(builtModules(), true)).files);
}
