import type { CreateModule, EmscriptenModule } from 'served-modules';
import { callErrors } from '../../i18n/call-errors.js';
import { errors } from '../../i18n/errors.js';
import type { Wasm } from '../definition.js';
import { errorOf, LabError, type Refusal } from '../lab-error.js';
import type { Start } from './protocol.js';

const SPENT_MEMORY_BYTES = 256 * 2 ** 20;

/** What `guard` gives, in cpp/bindings/bridge. */
type Outcome = { result?: unknown; refusal?: Refusal; broken?: string; outOfMemory?: true };

/** One WASM module, running. */
export interface Instance {
  wasm: Wasm;
  /** Whether it holds much memory, which WASM cannot give back. */
  isBloated(): boolean;
}

function resultOf({ result, refusal, broken, outOfMemory }: Outcome): unknown {
  if (refusal) throw errorOf(refusal);
  if (broken) throw new LabError('internal', undefined, errors.crashed(broken));
  if (outOfMemory) throw new LabError('internal', undefined, callErrors.outOfMemory);
  return result;
}

export async function instantiate(
  create: CreateModule,
  start: Start,
  onProgress: (fraction: number) => void,
): Promise<Instance> {
  const compiled = start.wasm instanceof WebAssembly.Module ? start.wasm : await WebAssembly.compile(start.wasm);
  let memory: WebAssembly.Memory | undefined;
  const module = await new Promise<EmscriptenModule>((resolve, reject) => {
    create({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, imports)
          .then((instance) => {
            memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
            done(instance, compiled);
          })
          .catch(reject);
      },
    }).then(resolve, reject);
  });
  module.onProgress = onProgress;
  const callOf = (name: string) => (args: object) => resultOf((module[name] as (args: object) => Outcome)(args));
  const calls = Object.keys(module.declarations()).map((name) => [name, callOf(name)]);
  return {
    wasm: { [start.module]: Object.fromEntries(calls) } as unknown as Wasm,
    isBloated: () => (memory?.buffer.byteLength ?? 0) > SPENT_MEMORY_BYTES,
  };
}
