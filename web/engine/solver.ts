import { errors } from '../i18n/errors.js';
import { asLabError, LabError } from './lab-error.js';
import type { Channel, FromWorker, Menu, OpenChannel, Platform } from './protocol.js';

/** A running worker. Its owner replaces the two handlers. */
export interface Solver {
  channel: Channel;
  menu: Menu;
  receive(message: FromWorker): void;
  fail(cause: string): void;
}

/** A module of one function that uses a SIMD instruction inside a try block. */
const FEATURE_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 12, 1, 10, 0, 6, 64, 65, 0, 253, 15, 26, 11, 11,
];

async function compile(platform: Platform) {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(new Uint8Array(FEATURE_PROBE))) {
    throw new LabError('internal', undefined, errors.noSimd);
  }
  const bytes = await platform.wasmBytes();
  return { bytes, module: await WebAssembly.compile(bytes) };
}

function connect(open: OpenChannel, { bytes, module }: Awaited<ReturnType<typeof compile>>) {
  return new Promise<Solver>((resolve, reject) => {
    const solver: Solver = {
      menu: {},
      receive(message) {
        if (message.type === 'ready') resolve(Object.assign(solver, { menu: message.menu }));
        if (message.type === 'sendBytes') solver.channel.send({ wasm: bytes });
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
      solver.channel.send({ wasm: module });
    } catch {
      solver.channel.send({ wasm: bytes });
    }
  });
}

/** Starts solvers from one compiled module. A failure is not remembered, so the next try starts afresh. */
export function solverFactory(platform: Platform): () => Promise<Solver> {
  let compiled: ReturnType<typeof compile> | undefined;
  return async () => {
    let failure: unknown;
    try {
      compiled ??= compile(platform);
      const wasm = await compiled;
      for (const open of platform.channels) {
        try {
          return await connect(open, wasm);
        } catch (thrown) {
          failure = thrown;
        }
      }
    } catch (thrown) {
      compiled = undefined;
      failure = thrown;
    }
    throw asLabError(failure, errors.notLoaded);
  };
}
