// The programs in samples/, under the system's own gcc, g++ and python3.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const KINDS = {
  '.c': { language: 'c', tool: 'gcc', flags: ['-lm'] },
  '.cc': { language: 'cpp', tool: 'g++', flags: ['-std=gnu++20'] },
  '.py': { language: 'python', tool: 'python3', flags: undefined },
} as const;

export function sample(name: string) {
  const path = fileURLToPath(new URL(`samples/${name}`, import.meta.url));
  const { language, tool, flags } = KINDS[extname(name) as keyof typeof KINDS];

  /** Gives the command that runs it. */
  function build(optimisation = '-O2'): string[] {
    if (!flags) return [tool, '-X', 'utf8', path];
    const folder = mkdtempSync(join(tmpdir(), 'ring-lab-sample-'));
    process.on('exit', () => rmSync(folder, { recursive: true }));
    execFileSync(tool, [optimisation, '-w', path, '-o', join(folder, 'main'), ...flags]);
    return [join(folder, 'main')];
  }
  return {
    language,
    tool,
    isInstalled: !spawnSync(tool, ['--version']).error,
    source: readFileSync(path, 'utf8'),
    build,
  };
}
