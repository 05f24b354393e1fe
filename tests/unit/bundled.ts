import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleWhole, scriptsAsBlobs } from '../../scripts/build/bundle.mjs';
import { engineModules } from '../../scripts/build/engine.mjs';
import { RecordedPath } from './canvas.js';

/** Imports a source that Node cannot import as it is, because it imports styles or listings as text. */
export async function importBundled<Exports>(input: string, wasm: Record<string, string> = {}): Promise<Exports> {
  const { text } = await bundleWhole({
    input,
    condition: 'ring-lab-inline',
    plugins: [...engineModules(wasm), scriptsAsBlobs],
    platform: 'node',
    output: { format: 'esm', minify: false, polyfillRequire: false },
  });
  // Some scenes build their figures' paths as they load.
  Object.assign(globalThis, { Path2D: RecordedPath });
  // From a file, since a data address would fill each line of a stack trace.
  const folder = mkdtempSync(join(tmpdir(), 'ring-lab-'));
  const path = join(folder, 'bundle.mjs');
  writeFileSync(path, text);
  return import(pathToFileURL(path).href).finally(() => rmSync(folder, { recursive: true }));
}
