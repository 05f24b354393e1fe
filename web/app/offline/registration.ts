import type { Order } from './service-worker.js';

export interface OfflineListener {
  /** Everything is stored. `justNow` is false on a later visit. */
  ready(justNow: boolean): void;
  /** A new version is stored. Nothing changes in this tab until `apply` is called. */
  updatable(apply: () => void): void;
}

const UPDATE_INTERVAL_MS = 60 * 60 * 1000;

function isComplete(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data === true);
    worker.postMessage('check' satisfies Order, [port2]);
  });
}

function watchForUpdates(registration: ServiceWorkerRegistration, listener: OfflineListener): void {
  const apply = () => {
    const { waiting } = registration;
    // Another tab may have let the new version in already.
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => waiting.state !== 'activating' && location.reload());
    waiting.postMessage('update' satisfies Order);
  };
  const follow = (worker: ServiceWorker | null) => {
    if (!worker || !registration.active) return;
    const offer = () => worker.state === 'installed' && listener.updatable(apply);
    worker.addEventListener('statechange', offer);
    offer();
  };
  follow(registration.waiting);
  follow(registration.installing);
  registration.addEventListener('updatefound', () => follow(registration.installing));
  // An installed app may stay open for days.
  setInterval(() => registration.update().catch(() => {}), UPDATE_INTERVAL_MS);
}

/** Rejects where there can be no service worker, and if the connection fails before everything is stored. */
export async function storeForOffline(site: string, listener: OfflineListener): Promise<void> {
  const registration = await navigator.serviceWorker.register(`${site}sw.js`);
  const justNow = !registration.active;
  watchForUpdates(registration, listener);

  // The active worker may be that of another copy, in a folder above this one, so `ready` cannot be used.
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== 'activated') {
    if (worker.state === 'redundant') throw new Error('The site could not be stored');
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
  if (!worker || !(await isComplete(worker))) throw new Error('The stored site is not whole');
  listener.ready(justNow);
}
