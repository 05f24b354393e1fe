import type { Platform } from '../protocol.js';
import { blobChannel, mainThreadChannel, workerChannel } from './channels.js';

// The build puts literals in place of the two file names: bundlers follow only `new URL('literal', import.meta.url)`.
export const platform: Platform = {
  async wasmBytes() {
    // Not compileStreaming, which fails when a host serves .wasm with the wrong type.
    const response = await fetch(new URL(WASM_FILE, import.meta.url));
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response.arrayBuffer();
  },
  channels: [
    workerChannel(() => new Worker(new URL(WORKER_FILE, import.meta.url))),
    // A worker cannot start from another origin, but a blob may import from one.
    blobChannel(() => `importScripts(${JSON.stringify(new URL(WORKER_FILE, import.meta.url))})`),
    mainThreadChannel,
  ],
};

export function siteFolder(): string | undefined {
  // A bundler renames the WASM file in the first address and cannot follow the second.
  const moved = new URL(WASM_FILE, import.meta.url).href !== new URL(WASM_FILE, `${import.meta.url}?`).href;
  return moved ? undefined : new URL('../', `${import.meta.url}?`).href;
}
