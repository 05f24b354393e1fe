// Runs Clang or LLD, in the compiler's worker and in the build of the packs. The runtime that comes with them copies
// a file at each write, and LLVM writes a few bytes at a time, so here a tool's one result goes to standard output.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';
import { parseTar } from 'nanotar';

/** @typedef {Record<string, string | Uint8Array>} Files By path. */

/** @param {Directory} root @param {string} path @param {string | Uint8Array} content */
function put(root, path, content) {
  const names = path.split('/');
  const name = /** @type {string} */ (names.pop());
  let folder = root;
  for (const each of names) {
    if (!folder.contents.has(each)) folder.contents.set(each, Object.assign(new Directory([]), { parent: folder }));
    folder = /** @type {Directory} */ (folder.contents.get(each));
  }
  const data = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  // The constructor would copy it.
  folder.contents.set(name, Object.assign(new File([]), { data }));
}

class Written {
  #bytes = new Uint8Array(2 ** 16);
  #length = 0;

  /** @param {Uint8Array} memory @param {number} start @param {number} length */
  add(memory, start, length) {
    if (this.#length + length > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.#length + length));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    if (length > 64) this.#bytes.set(memory.subarray(start, start + length), this.#length);
    else for (let at = 0; at < length; at++) this.#bytes[this.#length + at] = memory[start + at];
    this.#length += length;
  }

  get bytes() {
    return this.#bytes.slice(0, this.#length);
  }
}

export class Llvm {
  #module;
  #root = new PreopenDirectory('/', new Map());

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {Uint8Array} resources Headers and libraries, as a tar. */
  install(resources) {
    for (const { name, type, data } of parseTar(resources)) {
      if (type === 'file') put(this.#root.dir, `usr/${name}`, data ?? '');
    }
  }

  /** They stay for later runs. @param {Files} files */
  add(files) {
    for (const [path, content] of Object.entries(files)) put(this.#root.dir, path, content);
  }

  /** `made` is missing if the tool failed. It throws if the tool itself broke down. @param {string[]} command */
  async run(command) {
    const fds = [new OpenFile(new File([])), new ConsoleStdout(() => {}), new ConsoleStdout(() => {}), this.#root];
    const wasi = new WASI(['llvm', ...command, '-o', '-'], [], fds, { debug: false });
    const [output, errors] = [new Written(), new Written()];
    let bytes = new Uint8Array();
    let words = new Uint32Array();
    /** @param {number} fd @param {number} pieces @param {number} count @param {number} total */
    const fd_write = (fd, pieces, count, total) => {
      if (bytes.length === 0) [bytes, words] = [new Uint8Array(memory.buffer), new Uint32Array(memory.buffer)];
      words[total >>> 2] = 0;
      for (let at = pieces >>> 2; count-- > 0; at += 2) {
        (fd === 1 ? output : errors).add(bytes, words[at], words[at + 1]);
        words[total >>> 2] += words[at + 1];
      }
      return 0;
    };
    const imports = { wasi_snapshot_preview1: { ...wasi.wasiImport, fd_write } };
    const instance = await WebAssembly.instantiate(this.#module, imports);
    const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    const printed = () => new TextDecoder().decode(errors.bytes);
    try {
      const hasFailed = wasi.start(/** @type {never} */ (instance)) !== 0;
      return { made: hasFailed ? undefined : output.bytes, printed: printed() };
    } catch (error) {
      throw new Error(`${printed()}${error}`, { cause: error });
    }
  }
}
