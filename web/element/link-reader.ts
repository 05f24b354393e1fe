import { asLabError, type LabError } from '../engine/lab-error.js';
import { loadErrors } from '../i18n/errors.js';
import type { Params } from '../puzzles/scene.js';
import { readLink } from './link.js';

export interface LinkListener {
  opened(settings: Params): void;
  refused(error: LabError): void;
}

/** Reads a session's links: an ordinary one at once, and a short one when its code has loaded. The latest counts. */
export class LinkReader {
  error?: LabError;
  /** Set while a short link is being read. */
  pending?: Promise<void>;

  constructor(private readonly listener: LinkListener) {}

  read(link: string): void {
    this.pending = this.error = undefined;
    try {
      const settings = readLink(link);
      if ('z' in settings) this.#expand(settings);
      else this.listener.opened(settings);
    } catch (thrown) {
      this.#refuse(asLabError(thrown));
    }
  }

  #expand(short: Params): void {
    const pending: Promise<void> = import('./short-link.js')
      .then(({ expandedLink }) => expandedLink(short))
      .then(
        (link) => {
          if (pending === this.pending) this.read(link);
        },
        (thrown) => {
          if (pending === this.pending) this.#refuse(asLabError(thrown, loadErrors.notLoaded));
        },
      );
    this.pending = pending;
  }

  #refuse(error: LabError): void {
    this.pending = undefined;
    this.error = error;
    this.listener.refused(error);
  }
}
