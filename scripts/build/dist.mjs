import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../toolchain/shell.mjs';
import { bundle, outputOf, wasmPath } from './bundle.mjs';

const ENTRIES = { api: 'web/engine/index.ts', element: 'web/element/index.ts', app: 'web/app/main.ts' };

/** Everything in assets/ is named by its content, so an old script can never meet a new WASM file. */
export async function writeDist(dist = join(root, 'dist')) {
  const assets = join(dist, 'assets');
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(assets, { recursive: true });

  const wasm = readFileSync(wasmPath);
  const wasmFile = `ring-lab-${createHash('sha256').update(wasm).digest('hex').slice(0, 8)}.wasm`;
  writeFileSync(join(assets, wasmFile), wasm);

  const hashed = { outdir: assets, entryNames: '[name]-[hash]' };
  const workerEntry = 'web/engine/platform/browser-worker.ts';
  const worker = await bundle({ ...hashed, entryPoints: { worker: workerEntry }, format: 'iife' });
  const workerFile = basename(outputOf(worker, workerEntry));

  const site = await bundle({
    ...hashed,
    entryPoints: ENTRIES,
    splitting: true,
    define: { WASM_FILE: JSON.stringify(`./${wasmFile}`), WORKER_FILE: JSON.stringify(`./${workerFile}`) },
  });
  /** @param {string} entry */
  const asset = (entry) => `./assets/${basename(outputOf(site, entry))}`;
  writeFileSync(join(dist, 'api.js'), `export * from '${asset(ENTRIES.api)}';\n`);
  writeFileSync(join(dist, 'embed.js'), `import '${asset(ENTRIES.element)}';\n`);
  const styles = readFileSync(join(root, 'web/app/app.css'), 'utf8');
  const head = `<link rel="icon" href="data:,"><style>${styles}</style><script type="module" src="${asset(ENTRIES.app)}"></script>`;
  writeFileSync(
    join(dist, 'index.html'),
    readFileSync(join(root, 'index.html'), 'utf8').replace('<!-- assets -->', head),
  );

  await bundle({
    entryPoints: { index: ENTRIES.api, worker: 'web/engine/platform/node-worker.ts' },
    outdir: join(dist, 'node'),
    platform: 'node',
    conditions: ['ring-lab-node'],
    splitting: true,
    minify: false,
    define: { WASM_FILE: JSON.stringify(`../assets/${wasmFile}`) },
  });
}
