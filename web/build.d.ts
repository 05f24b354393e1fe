// What scripts/build provides to the source.

declare const WASM_FILE: string;
declare const WORKER_FILE: string;
declare const SPARE_FILE: string;
declare const WASM_BASE64: string;
declare const WORKER_SOURCE: string;
declare const FRAME_FILES: { module: string; classic: string };
declare const PRECACHE: { version: string; paths: string[]; appScript: string };
declare const PACKAGE_VERSION: string;

declare module 'emscripten-glue' {
  export type EmscriptenModule = Record<string, unknown>;
  export default function createModule(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): void;
  }): Promise<EmscriptenModule>;
}

declare module '*.css' {
  const text: string;
  export default text;
}
