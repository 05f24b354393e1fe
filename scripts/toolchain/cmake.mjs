import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { condaPrefix } from './conda.mjs';
import { emscripten } from './emscripten.mjs';
import { announce, root, run } from './shell.mjs';

/**
 * Configures build/<name>, afresh if it was made with other settings or was cut short.
 * @param {string} name @param {string[]} settings @param {NodeJS.ProcessEnv} env
 */
async function configure(name, settings, env) {
  const tools = await condaPrefix('build');
  const folder = join(root, 'build', name);
  const cmake = join(tools, 'bin', 'cmake');
  const args = [
    ...['-S', root, '-B', folder, '-G', 'Ninja'],
    `-DCMAKE_MAKE_PROGRAM=${join(tools, 'bin', 'ninja')}`,
    `-DRING_LAB_BOOST=${join(tools, 'include')}`,
    ...settings,
  ];
  const marker = join(folder, '.configured');
  if (!existsSync(marker) || readFileSync(marker, 'utf8') !== args.join('\n')) {
    rmSync(folder, { recursive: true, force: true });
    run(cmake, args, { env });
    writeFileSync(marker, args.join('\n'));
  }
  return {
    folder,
    /** @param {string[]} targets */
    build: (...targets) =>
      run(cmake, ['--build', folder, '-j', `${availableParallelism()}`, ...targets.flatMap((t) => ['--target', t])], {
        env,
      }),
    /** @param {string[]} options */
    test: (...options) =>
      run(join(tools, 'bin', 'ctest'), ['--test-dir', folder, '--output-on-failure', ...options], { stdio: 'inherit' }),
  };
}

/** clang-tidy cannot read another compiler's precompiled headers, so it has projects of its own. */
const FOR_LINT = { suffix: '-lint', settings: ['-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON'] };
/** One unit for each library halves the time. The lint still compiles each file alone. */
const FOR_BUILD = { suffix: '', settings: ['-DCMAKE_UNITY_BUILD=ON', '-DCMAKE_UNITY_BUILD_BATCH_SIZE=0'] };

export async function wasmProject({ forLint = false } = {}) {
  const { suffix, settings } = forLint ? FOR_LINT : FOR_BUILD;
  const { folder, env } = await emscripten();
  const toolchain = join(folder, 'cmake', 'Modules', 'Platform', 'Emscripten.cmake');
  return configure(`wasm${suffix}`, [`-DCMAKE_TOOLCHAIN_FILE=${toolchain}`, ...settings], env);
}

export async function nativeProject({ forLint = false } = {}) {
  const { suffix, settings: more } = forLint ? FOR_LINT : FOR_BUILD;
  const prefix = await condaPrefix('native');
  const compiler = join(prefix, 'bin', process.platform === 'darwin' ? 'clang++' : 'g++');
  const settings = [`-DCMAKE_CXX_COMPILER=${compiler}`, `-DCMAKE_PREFIX_PATH=${prefix}`, '-DRING_LAB_SANITIZE=ON'];
  return configure(`native${suffix}`, [...settings, ...more], process.env);
}

/** Compiles the solvers to build/wasm/modules. */
export async function buildWasm() {
  const project = await wasmProject();
  announce('Compiling the solvers to WebAssembly (the first time, Emscripten also compiles its own libraries)');
  project.build();
}
