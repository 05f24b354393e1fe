import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/toolchain/shell.mjs';

const read = (path: string) => ({ path, text: readFileSync(join(root, path), 'utf8') });

/** The project's files under a folder, by their path from the root. */
export function filesIn(folder: string, pattern: RegExp): { path: string; text: string }[] {
  const paths = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
    join(folder, name),
  );
  return paths.filter((path) => pattern.test(path)).map(read);
}

export const manualPages = () => [...['README.md', 'README.zh.md'].map(read), ...filesIn('docs', /\.md$/)];
