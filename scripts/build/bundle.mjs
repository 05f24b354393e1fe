import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { root } from '../toolchain/shell.mjs';

export const wasmPath = join(root, 'build', 'wasm', 'ring-lab.wasm');

/** Styles go into shadow roots, so they are imported as text. @type {import('esbuild').Plugin} */
const cssAsText = {
  name: 'css-as-text',
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, 'utf8'), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    });
  },
};

/** @param {import('esbuild').BuildOptions} options */
export function bundle(options) {
  return build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    metafile: true,
    legalComments: 'none',
    logLevel: 'warning',
    alias: { 'emscripten-glue': './build/wasm/ring-lab.cjs' },
    plugins: [cssAsText],
    loader: { '.cpp': 'text', '.java': 'text', '.py': 'text' },
    ...options,
  });
}

/** The file that an entry point became. @param {import('esbuild').BuildResult} result @param {string} entry */
export function outputOf({ metafile }, entry) {
  const [path] = Object.entries(metafile?.outputs ?? {}).find(([, file]) => file.entryPoint === entry) ?? [];
  if (!path) throw new Error(`${entry} was not bundled`);
  return path;
}
