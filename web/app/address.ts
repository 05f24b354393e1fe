import type { RingLabElement } from '../element/index.js';

/** Changes closer together than this are one edit, and share an entry in the history. */
const SAME_EDIT_MS = 1500;
/** Safari throws after 100 history changes in 30 seconds. */
const LEAST_INTERVAL_MS = 350;

/** Keeps the address bar and the element equal, so that a copied address restores the scene and Back undoes an edit. */
export function followAddress(lab: RingLabElement, opened: () => void): void {
  let arriving = false;
  let changedAt = Number.NEGATIVE_INFINITY;
  let newEntry = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let writtenAt = Number.NEGATIVE_INFINITY;

  const open = () => {
    clearTimeout(timer);
    arriving = true;
    newEntry = false;
    lab.link = location.hash;
    opened();
  };
  const write = () => {
    if (arriving || lab.link === location.hash) return;
    history[newEntry ? 'pushState' : 'replaceState'](null, '', lab.link);
    newEntry = false;
    writtenAt = performance.now();
  };
  const writeSoon = () => {
    clearTimeout(timer);
    if (!arriving) timer = setTimeout(write, Math.max(0, writtenAt + LEAST_INTERVAL_MS - performance.now()));
  };

  lab.addEventListener('step', writeSoon);
  lab.addEventListener('change', () => {
    if (!arriving) {
      newEntry ||= performance.now() - changedAt > SAME_EDIT_MS;
      changedAt = performance.now();
      writeSoon();
    }
    arriving = false;
    opened();
  });
  // After a bad link, the next good scene is the user's own edit.
  lab.addEventListener('error', () => {
    arriving = false;
  });
  // Unlike hashchange, this also comes when the address that is opened is the one that had not been rewritten yet.
  addEventListener('popstate', open);
  open();
}
