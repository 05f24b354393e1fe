// The compilers, which a site may or may not have in its folder packs/. What is fetched is kept for offline use.
import { siteFolder } from '#platform';
import { LabError } from '../../engine/lab-error.js';
import { PACKS_VERSION } from './constants.mjs';
import type { Pack, PackFile, PackIndex } from './protocol.js';
import { sandboxText } from './text.js';

type Part = PackFile[number];

interface Download {
  signal?: AbortSignal;
  onProgress?(doneBytes: number, totalBytes: number): void;
}

const INDEX = 'index.json';
/** With an index in the cache, a bad connection is not worth a longer wait. */
const INDEX_PATIENCE_MS = 1500;

const total = (parts: Part[]) => parts.reduce((sum, { bytes }) => sum + bytes, 0);

/** A page that holds the lab's code in itself, or whose bundler has moved it, says where the packs are. */
function packsFolder(): string | undefined {
  const site = siteFolder();
  return document.querySelector<HTMLLinkElement>('link[rel="ring-lab-packs"]')?.href ?? (site && `${site}packs/`);
}

/** Undefined where the page may not store anything, such as over plain HTTP. */
async function openCache(folder: string): Promise<Cache | undefined> {
  try {
    return await caches.open(`ring-lab-packs ${folder}`);
  } catch {
    return undefined;
  }
}

async function readIndex(response: Promise<Response | undefined> | undefined): Promise<PackIndex | undefined> {
  try {
    const index = await (await response)?.json();
    return index?.version === PACKS_VERSION ? index : undefined;
  } catch {
    return undefined;
  }
}

/** A page that came over plain HTTP has no `crypto.subtle`. */
async function isWhole(blob: Blob, { sha256 }: Part): Promise<boolean> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const hash = crypto.subtle
    ? new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
    : (await import('@noble/hashes/sha2.js')).sha256(bytes);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('') === sha256;
}

export class Packs {
  /** The parts whose hashes have been checked. There may be no cache to hold them, or a full one. */
  readonly #checked = new Map<string, Blob>();

  /** Run may come while a look that was begun ahead of it goes on. */
  #lookInCache: Promise<unknown> = Promise.resolve();
  readonly #asked = new Set<string>();

  /** Undefined where the site has none. */
  static async find(): Promise<Packs | undefined> {
    const folder = packsFolder();
    if (!folder) return undefined;
    const cache = await openCache(folder);
    const kept = await readIndex(cache?.match(folder + INDEX));
    const signal = kept && AbortSignal.timeout(INDEX_PATIENCE_MS);
    const index = (await readIndex(fetch(folder + INDEX, { cache: 'no-cache', signal }))) ?? kept;
    return index && new Packs(folder, index, cache);
  }

  private constructor(
    private readonly folder: string,
    private readonly index: PackIndex,
    private readonly cache: Cache | undefined,
  ) {}

  has(name: string): boolean {
    return Object.hasOwn(this.index.packs, name);
  }

  /** How much `load` would have to download. */
  async missingBytes(name: string): Promise<number> {
    const stored = new Set((await this.cache?.keys())?.map(({ url }) => url));
    const isHeld = ({ path }: Part) => stored.has(this.folder + path) || this.#checked.has(path);
    const parts = Object.values(this.index.packs[name]).flat();
    return total(parts.filter((part) => !isHeld(part)));
  }

  async load(name: string, { signal, onProgress }: Download = {}): Promise<Pack> {
    const all = Object.values(this.index.packs[name]).flat();
    const look = () => Promise.all(all.map((part) => this.#takeFromCache(part)));
    this.#lookInCache = this.#lookInCache.then(look, look);
    await this.#lookInCache;
    const missing = total(all.filter(({ path }) => !this.#checked.has(path)));
    let done = 0;
    const arrived = (bytes: number) => {
      done += bytes;
      onProgress?.(done, missing);
    };
    if (missing > 0) arrived(0);
    const pack: Pack = {};
    for (const [file, parts] of Object.entries(this.index.packs[name])) {
      const blobs = parts.map((part) => this.#checked.get(part.path) ?? this.#download(part, signal, arrived));
      pack[file] = new Blob(await Promise.all(blobs));
    }
    if (missing === 0) return pack;
    await this.#keepOnlyThisIndex().catch(() => {});
    // Otherwise a browser that is short of room drops them first.
    navigator.storage?.persist().catch(() => {});
    return pack;
  }

  /** One that is damaged is dropped, and so fetched again. */
  async #takeFromCache(part: Part): Promise<void> {
    const address = this.folder + part.path;
    const kept = this.#checked.has(part.path) ? undefined : await this.cache?.match(address);
    if (!kept) return;
    const blob = await kept.blob().catch(() => new Blob());
    if (await isWhole(blob, part).catch(() => false)) this.#checked.set(part.path, blob);
    else await this.cache?.delete(address);
  }

  async #download(part: Part, signal: Download['signal'], arrived: (bytes: number) => void): Promise<Blob> {
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        arrived(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const address = this.folder + part.path;
    // With no cache of our own, the browser's saves a class from fetching it all at every visit.
    const cache = this.cache ? 'no-store' : this.#asked.has(part.path) ? 'reload' : 'default';
    this.#asked.add(part.path);
    const response = await fetch(address, { signal, cache }).catch(() => undefined);
    const blob = await new Response(response?.body?.pipeThrough(counter)).blob().catch(() => undefined);
    signal?.throwIfAborted();
    if (!response) throw new LabError('internal', undefined, sandboxText.offline);
    // The size also tells a part from a host's error page.
    if (blob?.size !== part.bytes) throw new LabError('internal', undefined, sandboxText.downloadFailed);
    if (!(await isWhole(blob, part))) throw new LabError('internal', undefined, sandboxText.damaged);
    this.#checked.set(part.path, blob);
    await this.cache?.put(address, new Response(blob)).catch(() => {});
    return blob;
  }

  async #keepOnlyThisIndex(): Promise<void> {
    const { cache, folder, index } = this;
    if (!cache) return;
    const parts = Object.values(index.packs).flatMap((pack) => Object.values(pack).flat());
    const wanted = new Set([INDEX, ...parts.map(({ path }) => path)].map((path) => folder + path));
    await cache.put(folder + INDEX, new Response(JSON.stringify(index)));
    for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  }
}
