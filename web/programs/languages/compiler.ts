// The page's end of a pack's `compiler.js`. One serves the whole page, a job at a time.
import { LabError } from '../../engine/lab-error.js';
import type { Pack, Refusal } from '../sandbox/protocol.js';
import { type Kit, LOAD_MILLISECONDS, Sandbox } from '../sandbox/sandbox.js';

const COMPILE_MILLISECONDS = 120_000;

export interface CompilerCalls<Job, Built> {
  /** It comes before every job, and does nothing once it has been done. */
  start(pack: Pack): void;
  compile(job: Job): Built | Refusal;
}

export class Compiler<Job, Built> {
  #sandbox?: Sandbox<CompilerCalls<Job, Built>>;
  #queue: Promise<unknown> = Promise.resolve();
  #unfinishedJobs = 0;

  /** The browser optimises a compiler only as it is used, so it may be given an exercise. */
  async warm(kit: Kit, exercise?: Job): Promise<void> {
    if (this.#sandbox?.isOpen || this.#unfinishedJobs > 0) return;
    // A program that has come in the meantime does as well.
    await this.#inTurn(kit, undefined, () => (this.#unfinishedJobs > 1 ? undefined : exercise));
  }

  async compile(job: Job, kit: Kit, signal?: AbortSignal): Promise<Built | Refusal> {
    try {
      return (await this.#inTurn(kit, signal, () => job)) as Built | Refusal;
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof LabError) throw error;
      return { errors: String(error), cause: 'compiler' };
    }
  }

  #inTurn(kit: Kit, signal: AbortSignal | undefined, jobNow: () => Job | undefined): Promise<unknown> {
    this.#unfinishedJobs++;
    const done = this.#queue.then(async () => {
      signal?.throwIfAborted();
      if (!this.#sandbox?.isOpen) this.#sandbox = await Sandbox.open(kit, 'compiler.js', signal);
      await this.#sandbox.call('start', kit.pack, { signal, milliseconds: LOAD_MILLISECONDS });
      const job = jobNow();
      return job && this.#sandbox.call('compile', job as never, { signal, milliseconds: COMPILE_MILLISECONDS });
    });
    this.#queue = Promise.allSettled([done]).then(() => {
      this.#unfinishedJobs--;
      this.#sandbox?.closeWhenIdle();
    });
    // An aborted job does not wait for its turn.
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal?.reason);
      signal?.addEventListener('abort', abort);
      done.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
    });
  }
}
