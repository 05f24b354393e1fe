import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../toolchain/shell.mjs';

/** @param {string} path from the project's root */
export function readSource(path) {
  return readFileSync(join(root, path), 'utf8');
}

/** Every file under a folder, by its path within it. @param {string} folder */
export function filesUnder(folder) {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

/** @param {(string | Uint8Array)[]} contents */
export function hashOf(...contents) {
  const hash = createHash('sha256');
  for (const content of contents) hash.update(content);
  return hash.digest('hex').slice(0, 8);
}

/** A file in assets/ that is named by its content. @param {string} name @param {string | Uint8Array} content */
export function assetPath(name, content) {
  return `assets/${name.replace('.', `-${hashOf(content)}.`)}`;
}

/**
 * Makes the folder hold just these files. Unchanged ones are not touched, so a page that is open goes on working.
 * @param {string} folder @param {import('./bundle.mjs').Files} files
 */
export function syncFolder(folder, files) {
  for (const [name, content] of files) {
    const path = join(folder, name);
    if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode: typeof content === 'string' && content.startsWith('#!') ? 0o755 : 0o644 });
  }
  for (const name of filesUnder(folder)) if (!files.has(name)) rmSync(join(folder, name));
}
