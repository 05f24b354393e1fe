import { loadErrors } from '../../i18n/errors.js';
import { asLabError, LabError } from '../lab-error.js';
import type { Channel, FromWorker, OpenChannel, Platform } from './protocol.js';

/** A running worker. Its owner replaces the two handlers. */
export interface Solver {
  channel: Channel;
  receive(message: FromWorker): void;
  fail(cause: string): void;
}

/** A module of one function that uses a SIMD instruction inside a try block. */
const FEATURE_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 12, 1, 10, 0, 6, 64, 65, 0, 253, 15, 26, 11, 11,
];

async function compile(platform: Platform, name: string) {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(new Uint8Array(FEATURE_PROBE))) {
    throw new LabError('internal', undefined, loadErrors.noSimd);
  }
  const bytes = await platform.wasmBytes(name);
  return { name, bytes, module: await WebAssembly.compile(bytes) };
}

function connect(open: OpenChannel, { name, bytes, module }: Awaited<ReturnType<typeof compile>>) {
  return new Promise<Solver>((resolve, reject) => {
    const solver: Solver = {
      receive(message) {
        if (message.type === 'ready') resolve(solver);
        if (message.type === 'sendBytes') solver.channel.send({ module: name, wasm: bytes });
        if (message.type === 'refusal') solver.fail(message.refusal.text.en);
      },
      fail(cause) {
        solver.channel.close();
        reject(new Error(cause));
      },
      channel: open(
        (message) => solver.receive(message),
        (cause) => solver.fail(cause),
      ),
    };
    try {
      solver.channel.send({ module: name, wasm: module });
    } catch {
      solver.channel.send({ module: name, wasm: bytes });
    }
  });
}

/** Starts solvers, and compiles each module once. A failure is not remembered, so the next try starts afresh. */
export class SolverFactory {
  readonly #compiled = new Map<string, ReturnType<typeof compile>>();

  constructor(private readonly platform: Platform) {}

  async #compile(name: string) {
    const compiled = this.#compiled.get(name) ?? compile(this.platform, name);
    this.#compiled.set(name, compiled);
    try {
      return await compiled;
    } catch (thrown) {
      this.#compiled.delete(name);
      throw asLabError(thrown, loadErrors.notLoaded);
    }
  }

  async start(name: string): Promise<Solver> {
    const wasm = await this.#compile(name);
    let failure: unknown;
    for (const open of this.platform.channels(name)) {
      try {
        return await connect(open, wasm);
      } catch (thrown) {
        failure = thrown;
      }
    }
    throw asLabError(failure, loadErrors.notLoaded);
  }
}
