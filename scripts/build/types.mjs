import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { root, Stop } from '../toolchain/shell.mjs';
import { readSource } from './files.mjs';

const scratch = join(root, 'build', 'types');

/** The declarations of the two entry points, and no others. @returns {Promise<import('./bundle.mjs').Files>} */
export async function typeFiles() {
  const options =
    '--ignoreConfig --declaration --emitDeclarationOnly --noCheck --strict --target es2022 --module preserve';
  const args = [
    ...options.split(' '),
    '--rootDir',
    'web',
    '--outDir',
    scratch,
    'web/engine/index.ts',
    'web/element/types.ts',
  ];
  await promisify(execFile)(join(root, 'node_modules', '.bin', 'tsc'), args, { cwd: root }).catch((error) => {
    throw new Stop(`The types could not be written.\n${error.stdout || error.message}`);
  });

  // The element's entry exports only types. Compiling it would mean compiling every scene.
  const elementIndex = `${readSource('web/element/index.ts')
    .match(/^export type [^;]+;/gm)
    ?.join('\n')}\n`;
  const files = new Map([['element/index.d.ts', elementIndex]]);
  const add = (/** @type {string} */ path) => files.set(path, readFileSync(join(scratch, path), 'utf8'));
  add('engine/index.d.ts');
  for (const [path, text] of files) {
    for (const [, module] of text.matchAll(/(?:from |import\()['"](\.[^'"]+)\.js['"]/g))
      add(join(dirname(path), `${module}.d.ts`));
  }
  return new Map([...files].map(([path, text]) => [`types/${path}`, text]));
}
