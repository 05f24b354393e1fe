import { buildWasm } from '../toolchain/cmake.mjs';
import { installPackages } from '../toolchain/packages.mjs';
import { announce } from '../toolchain/shell.mjs';

/** Installs what is missing and writes dist/. */
export async function buildAll() {
  installPackages();
  await buildWasm();
  announce('Bundling dist/');
  // Imported late, because the bundler may only just have been installed.
  const { writeDist } = await import('./dist.mjs');
  await writeDist();
}
