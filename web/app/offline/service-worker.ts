// Keeps one whole version of the site in a cache of its own. A new version waits until a page asks for it.

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface WorkerEvents {
  install: Lasting;
  activate: Lasting;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  message: Lasting & MessageEvent;
}
/** TypeScript's own worker types cannot stand beside those of the DOM. */
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(type: Type, listener: (event: WorkerEvents[Type]) => void): void;
};

export type Order = 'update' | 'check';

const { scope } = worker.registration;
/** A space cannot occur in an address, so one copy's prefix is never the start of another's. */
const OWN_PREFIX = `ring-lab ${scope} `;
const cacheName = OWN_PREFIX + PRECACHE.version;
const isAsset = (path: string) => path.startsWith('assets/');

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(OWN_PREFIX));
}

/** An asset is named by its content, so any version's copy will do. Tabs that are still on an old version rely on that. */
async function cached(path: string): Promise<Response | undefined> {
  for (const name of isAsset(path) ? await ownCaches() : [cacheName]) {
    const response = await caches.match(scope + path, { cacheName: name });
    if (response) return response;
  }
  return undefined;
}

async function download(path: string): Promise<Response> {
  const response = await fetch(scope + path, { cache: isAsset(path) ? 'default' : 'no-cache' });
  const body = await response.blob();
  // While a site is being deployed, a host may answer with its home page, or with another version's.
  const isWrong = path.endsWith('.html')
    ? path === 'index.html' && !(await body.text()).includes(PRECACHE.appScript)
    : body.type.startsWith('text/html');
  if (!response.ok || isWrong) throw new Error(`${path} is not available`);
  // A new response, because one that was redirected cannot answer a navigation.
  return new Response(body, { headers: response.headers });
}

/** Fetches whatever the cache lacks: all of it at first, and later what someone else has deleted. */
async function fill(): Promise<void> {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = PRECACHE.paths.filter((path) => !held.has(scope + path));
  await Promise.all(
    missing.map(async (path) => cache.put(scope + path, (await cached(path)) ?? (await download(path)))),
  );
}

/** For when a page has just opened on this version: if it is the only one, no other version is in use. */
async function deleteOldCaches(): Promise<void> {
  const others = (await ownCaches()).filter((name) => name !== cacheName);
  const pages = await worker.clients.matchAll();
  if (pages.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function isReady(): Promise<boolean> {
  try {
    await fill();
    await deleteOldCaches();
    return true;
  } catch {
    return false;
  }
}

worker.addEventListener('install', (event) => event.waitUntil(fill()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('message', (event) => {
  const order: Order = event.data;
  if (order === 'update') event.waitUntil(worker.skipWaiting());
  if (order === 'check') event.waitUntil(isReady().then((ready) => event.ports[0].postMessage(ready)));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const path = address.slice(scope.length) || 'index.html';
  if (request.method !== 'GET' || !address.startsWith(scope) || !(isAsset(path) || PRECACHE.paths.includes(path)))
    return;
  const found = cached(path).catch(() => undefined);
  event.respondWith(found.then((response) => response ?? fetch(request)));
});
