// For the builds that can fetch nothing: the single file, an iframe without CORS, and a bundler's dev server.
import type { Platform } from '../protocol.js';
import { blobChannel, mainThreadChannel } from './channels.js';

export const platform: Platform = {
  async wasmBytes() {
    const text = atob(WASM_BASE64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes.buffer;
  },
  channels: [blobChannel(() => WORKER_SOURCE), mainThreadChannel],
};

// Only the iframe's classic script has an address, which is in assets/.
const script = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

export function siteFolder(): string | undefined {
  return script ? new URL('../', script).href : undefined;
}
