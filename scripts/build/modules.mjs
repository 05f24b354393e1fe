// The WASM modules that CMake made: one for each folder of cpp/bindings.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from '../toolchain/shell.mjs';

const folder = join(root, 'build', 'wasm');

/** The module of the folder fox-teaching is foxTeaching. */
export function moduleNames() {
  const entries = readdirSync(join(root, 'cpp', 'bindings'), { withFileTypes: true });
  // A folder with a CMakeLists.txt of its own is built in another way, and is no module of the engine.
  const isModule = (/** @type {string} */ name) =>
    name !== 'bridge' && !existsSync(join(root, 'cpp', 'bindings', name, 'CMakeLists.txt'));
  const folders = entries.filter((entry) => entry.isDirectory() && isModule(entry.name));
  return folders.map(({ name }) => name.replace(/-(.)/g, (_, initial) => initial.toUpperCase()));
}

/** @param {string} name */
const fileOf = (name) => name.replace(/[A-Z]/g, (initial) => `-${initial.toLowerCase()}`);

/** @param {string} name */
const wasmOf = (name) => readFileSync(join(folder, 'modules', `${fileOf(name)}.wasm`));

/** @param {string} name */
const glueOf = (name) => join(folder, 'modules', `${fileOf(name)}.cjs`);

/** Only the build reads the types that a module declares, and blanks compress to nothing. @param {Buffer} wasm */
function withBlankTypes(wasm) {
  for (const { 0: type, index } of wasm.toString('latin1').matchAll(/\(args:[ -~]+/g))
    wasm.fill(' ', index, index + type.length);
  return wasm;
}

/** @returns {Record<string, Uint8Array>} */
export const builtModules = () => Object.fromEntries(moduleNames().map((name) => [name, withBlankTypes(wasmOf(name))]));

/** The type of each call, as the module itself states it. @param {string} name */
async function declarationOf(name) {
  const compiled = new WebAssembly.Module(wasmOf(name));
  /** @type {import('served-modules').CreateModule} */
  const create = createRequire(import.meta.url)(glueOf(name));
  const module = await create({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(compiled, imports), compiled),
  });
  const calls = Object.entries(module.declarations()).map(([call, type]) => `    ${call}: ${type};\n`);
  return `  ${name}: {\n${calls.join('')}  };\n`;
}

/** Writes what the source imports as `#bindings`. */
export async function writeBindings() {
  const declarations = await Promise.all(moduleNames().map(declarationOf));
  writeFileSync(join(folder, 'bindings.d.ts'), `export interface Bindings {\n${declarations.join('')}}\n`);
}

/**
 * Emscripten's glue as an ES module. It is always handed `instantiateWasm`, so its own ways to fetch are dead code.
 * @type {import('rolldown').Plugin}
 */
export const glueAsModules = {
  name: 'glue-as-modules',
  resolveId: { filter: { id: /^glue:/ }, handler: (id) => id },
  load: {
    filter: { id: /^glue:/ },
    handler(id) {
      const glue = readFileSync(glueOf(id.replace('glue:', '')), 'utf8').replace(
        'if(Module["instantiateWasm"])',
        'if(true)',
      );
      return `const exports = undefined, module = undefined, define = undefined;\n${glue}\nexport default Module;`;
    },
  },
};

/** The source of `served-modules` in web/build.d.ts. @param {string[]} names */
export function servedSource(names) {
  const catalog = JSON.stringify(join(root, 'web', 'engine', 'catalog.ts'));
  const glue = names.map((name) => `import ${name}Glue from 'glue:${name}';`);
  const entries = names.map((name) => `${name}: { ...${name}, create: ${name}Glue }`);
  return `import { ${names} } from ${catalog}; ${glue.join('')} export const served = { ${entries} };`;
}
