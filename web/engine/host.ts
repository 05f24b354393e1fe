import createModule, { type EmscriptenModule } from 'emscripten-glue';
import { errors } from '../i18n/errors.js';
import { catalog } from './catalog.js';
import type { Definition, Wasm } from './definition.js';
import { asLabError, LabError } from './lab-error.js';
import type { FromWorker, Menu, Refusal, Request, ToWorker } from './protocol.js';

const PROGRESS_INTERVAL_MS = 30;
const SPENT_MEMORY_BYTES = 256 * 2 ** 20;

type Outcome = { result: unknown } | { refusal: Refusal } | { outOfMemory: true };
type Definitions = Record<string, Definition>;
const puzzles: Record<string, { calls: Definitions; sceneCalls: Definitions }> = catalog;

async function instantiate(source: WebAssembly.Module | ArrayBuffer) {
  const compiled = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
  let memory: WebAssembly.Memory | undefined;
  const module = await new Promise<EmscriptenModule>((resolve, reject) => {
    createModule({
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
  const wasm: Wasm = <Result>(name: string, args: object) => {
    const outcome = (module[name] as (args: object) => Outcome)(args);
    if ('result' in outcome) return outcome.result as Result;
    if ('refusal' in outcome) throw new LabError(outcome.refusal.code, outcome.refusal.field, outcome.refusal.text);
    throw new LabError('internal', undefined, errors.outOfMemory);
  };
  return { module, wasm, isBloated: () => (memory?.buffer.byteLength ?? 0) > SPENT_MEMORY_BYTES };
}

/** The buffers of a result's typed arrays, which move to the page instead of being copied. */
function buffersOf(result: unknown): ArrayBuffer[] {
  const isRecord = typeof result === 'object' && result && !Array.isArray(result) && !ArrayBuffer.isView(result);
  const views = (isRecord ? Object.values(result) : [result]).filter(ArrayBuffer.isView);
  return [...new Set(views.map((view) => view.buffer as ArrayBuffer))];
}

/** The solver's end of a channel: returns the handler of its messages. */
export function serve(post: (message: FromWorker, transfer?: ArrayBuffer[]) => void) {
  let solver: Awaited<ReturnType<typeof instantiate>>;
  let reportedAt = 0;

  async function start(source: WebAssembly.Module | ArrayBuffer) {
    solver = await instantiate(source);
    solver.module.onProgress = (fraction: number) => {
      if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = performance.now();
      post({ type: 'progress', fraction });
    };
    const menu: Menu = {};
    for (const [puzzle, { calls, sceneCalls }] of Object.entries(puzzles)) {
      menu[puzzle] = { calls: Object.keys(calls), sceneCalls: Object.keys(sceneCalls) };
    }
    post({ type: 'ready', menu });
  }

  function answer({ puzzle, name, args }: Request) {
    reportedAt = Number.NEGATIVE_INFINITY;
    const { calls, sceneCalls } = puzzles[puzzle];
    const result = (calls[name] ?? sceneCalls[name])(args, solver.wasm);
    post({ type: 'result', result, spent: solver.isBloated() }, buffersOf(result));
  }

  return async (message: ToWorker) => {
    try {
      await ('wasm' in message ? start(message.wasm) : answer(message));
    } catch (thrown) {
      const { code, field, text } = asLabError(thrown);
      post({ type: 'refusal', refusal: { code, field, text }, spent: code === 'internal' || solver.isBloated() });
    }
  };
}
