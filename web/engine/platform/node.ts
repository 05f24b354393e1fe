import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import type { OpenChannel, Platform } from '../protocol.js';

const threadChannel: OpenChannel = (receive, fail) => {
  // Flags such as --input-type belong to the caller's script, and would stop this one from starting.
  const worker = new Worker(new URL('./worker.js', import.meta.url), { execArgv: [] });
  worker.on('message', receive);
  worker.on('error', (error) => fail(error.message));
  worker.on('exit', (code) => fail(`exit code ${code}`));
  return {
    send: (message) => worker.postMessage(message),
    hold: (busy) => (busy ? worker.ref() : worker.unref()),
    close: () => void worker.terminate(),
  };
};

export const platform: Platform = {
  wasmBytes: async () => new Uint8Array(await readFile(new URL(WASM_FILE, import.meta.url))).buffer,
  channels: [threadChannel],
};
