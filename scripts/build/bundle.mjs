import { readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { build, transform } from 'esbuild';
import { root } from '../toolchain/shell.mjs';

/** @typedef {Map<string, string | Uint8Array>} Files What to write, by its path within dist/. */
/** @typedef {Awaited<ReturnType<typeof bundle>>} Bundle */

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

/** Bundles in memory, for a folder of dist/. @param {string} folder @param {import('esbuild').BuildOptions} options */
export async function bundle(folder, { plugins = [], ...options }) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    legalComments: 'none',
    logLevel: 'warning',
    alias: { 'emscripten-glue': './build/wasm/ring-lab.cjs' },
    loader: { '.cpp': 'text', '.java': 'text', '.py': 'text' },
    entryNames: '[name]-[hash]',
    ...options,
    plugins: options.loader?.['.css'] ? plugins : [...plugins, cssAsText],
    outdir: join('dist', folder),
    metafile: true,
    write: false,
  });
  const inDist = (/** @type {string} */ path) => path.slice('dist/'.length);

  /** The file that a source became, and then the files that it imports at once. @param {string} source */
  const filesOf = (source) => {
    const paths = new Set(Object.keys(metafile.outputs).filter((path) => metafile.outputs[path].entryPoint === source));
    if (paths.size === 0) throw new Error(`${source} is not an entry point`);
    for (const path of paths) {
      for (const each of metafile.outputs[path].imports) if (each.kind === 'import-statement') paths.add(each.path);
    }
    return [...paths].map(inDist);
  };
  const files = new Map(outputFiles.map(({ path, text }) => [inDist(relative(root, path)), text]));
  return { files, sources: metafile.inputs, filesOf };
}

/** A bundle of one file. @param {import('esbuild').BuildOptions} options */
export async function bundleWhole(options) {
  const [[path, text]] = (await bundle('assets', options)).files;
  return { path, text };
}

/** Constants for web/build.d.ts. @param {Record<string, unknown>} values */
export function constants(values) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
}
