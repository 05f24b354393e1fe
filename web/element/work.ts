import type { CallOptions } from '../engine/types.js';

/** Work that ends sooner than this shows no progress bar, which would only flicker. */
const QUIET_MS = 200;

/** The calls of one run: their progress, and the means to cancel them. */
export class Work implements CallOptions {
  /** Aborts when the run is over. */
  readonly life = new AbortController();
  signal!: AbortSignal;
  /** Set once the work has lasted long enough to show. */
  fraction?: number;
  #calls!: AbortController;
  #open = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly changed: () => void) {
    this.#renew();
  }

  readonly onProgress = (fraction: number): void => {
    if (this.fraction === undefined) return;
    this.fraction = fraction;
    this.changed();
  };

  async track<T>(work: () => T | Promise<T>): Promise<T> {
    if (this.#open++ === 0) this.#timer = setTimeout(() => this.#setFraction(0), QUIET_MS);
    try {
      return await work();
    } finally {
      if (--this.#open === 0) {
        clearTimeout(this.#timer);
        if (this.fraction !== undefined) this.#setFraction(undefined);
      }
    }
  }

  /** Stops what is running. Later calls work again. */
  cancel(): void {
    this.#calls.abort();
    this.#renew();
  }

  end(): void {
    this.life.abort();
    this.#calls.abort();
  }

  #renew(): void {
    this.#calls = new AbortController();
    this.signal = this.#calls.signal;
  }

  #setFraction(fraction: number | undefined): void {
    this.fraction = fraction;
    this.changed();
  }
}

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
