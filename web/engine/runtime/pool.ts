import { errors, loadErrors } from '../../i18n/errors.js';
import { errorOf, invalid, LabError } from '../lab-error.js';
import type { CallOptions } from '../types.js';
import type { FromWorker, Request } from './protocol.js';
import type { Solver } from './solver.js';

/** A call waits this long behind a running one before it gets a worker of its own. */
const PATIENCE_MS = 40;
/** An aborted call that ends within this time spares its worker a restart. */
const GRACE_MS = 20;
const MOST_WORKERS = 24;
const MOST_IDLE_WORKERS = 2;

/** Whatever killed a worker may have harmed the others, so those that are older than a death get no further call. */
let deaths = 0;

interface Job {
  request: Request;
  progress(fraction: number): void;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** Runs calls on as few workers as keep a long call from delaying the others. */
export class Pool {
  readonly #waiting: Job[] = [];
  readonly #idle: Solver[] = [];
  readonly #busy = new Map<Solver, { job: Job; since: number }>();
  readonly #deathsAtStart = new WeakMap<Solver, number>();
  #starting = false;
  #disposed = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly startSolver: () => Promise<Solver>) {}

  /** Starts a worker before any call needs it. */
  async open(): Promise<void> {
    this.#adopt(await this.startSolver());
  }

  run(request: Request, options?: CallOptions): Promise<unknown> {
    const { signal, onProgress } = options ?? {};
    if (signal?.aborted) return Promise.reject(signal.reason);
    if (this.#disposed) return Promise.reject(new LabError('internal', undefined, loadErrors.disposed));
    const abort = () => this.#abort(job, signal?.reason);
    let job: Job;
    return new Promise((resolve, reject) => {
      let reported = 0;
      const progress = (fraction: number) => {
        reported = Math.max(reported, fraction);
        try {
          if (!signal?.aborted) onProgress?.(reported);
        } catch (thrown) {
          this.#abort(job, thrown);
        }
      };
      job = { request, progress, resolve, reject };
      signal?.addEventListener('abort', abort);
      this.#waiting.push(job);
      this.#dispatch();
    }).finally(() => signal?.removeEventListener('abort', abort));
  }

  dispose(): void {
    this.#disposed = true;
    clearTimeout(this.#timer);
    const jobs = [...this.#waiting.splice(0), ...[...this.#busy.values()].map(({ job }) => job)];
    for (const job of jobs) job.reject(new LabError('internal', undefined, loadErrors.disposed));
    for (const solver of [...this.#idle, ...this.#busy.keys()]) this.#retire(solver);
  }

  #adopt(solver: Solver): void {
    this.#deathsAtStart.set(solver, deaths);
    solver.receive = (message) => this.#receive(solver, message);
    solver.fail = (cause) => {
      // Closing a worker can report its end too.
      if (this.#busy.has(solver) || this.#idle.includes(solver)) deaths++;
      this.#busy.get(solver)?.job.reject(new LabError('internal', undefined, errors.crashed(cause)));
      this.#retire(solver);
    };
    this.#release(solver);
  }

  #receive(solver: Solver, message: FromWorker): void {
    const job = this.#busy.get(solver)?.job;
    if (!job) return;
    if (message.type === 'progress') job.progress(message.fraction);
    if (message.type !== 'result' && message.type !== 'refusal') return;
    if (message.type === 'result') {
      job.progress(1);
      job.resolve(message.result);
    } else {
      job.reject(errorOf(message.refusal));
    }
    if (message.spent) this.#retire(solver);
    else this.#release(solver);
  }

  #release(solver: Solver): void {
    this.#busy.delete(solver);
    if (this.#disposed || this.#idle.length >= MOST_IDLE_WORKERS) solver.channel.close();
    else this.#idle.push(solver);
    solver.channel.hold?.(false);
    this.#dispatch();
  }

  #retire(solver: Solver): void {
    solver.channel.close();
    this.#busy.delete(solver);
    if (this.#idle.includes(solver)) this.#idle.splice(this.#idle.indexOf(solver), 1);
    this.#dispatch();
  }

  #abort(job: Job, reason: unknown): void {
    job.reject(reason);
    if (this.#waiting.includes(job)) this.#waiting.splice(this.#waiting.indexOf(job), 1);
    setTimeout(() => {
      for (const [solver, running] of this.#busy) if (running.job === job) this.#retire(solver);
    }, GRACE_MS);
  }

  #dispatch(): void {
    clearTimeout(this.#timer);
    for (const solver of this.#idle.splice(0)) {
      if (this.#deathsAtStart.get(solver) === deaths) this.#idle.push(solver);
      else solver.channel.close();
    }
    while (this.#waiting.length > 0 && this.#idle.length > 0) this.#begin(this.#waiting.shift() as Job);
    if (this.#waiting.length === 0 || this.#starting || this.#busy.size >= MOST_WORKERS) return;
    const newest = Math.max(...[...this.#busy.values()].map(({ since }) => since));
    const wait = newest + PATIENCE_MS - performance.now();
    if (wait > 0) this.#timer = setTimeout(() => this.#dispatch(), wait);
    else void this.#grow();
  }

  #begin(job: Job): void {
    const solver = this.#idle[this.#idle.length - 1];
    try {
      solver.channel.send(job.request);
    } catch {
      if (!sendPlainCopy(solver, job)) return;
    }
    this.#idle.pop();
    this.#busy.set(solver, { job, since: performance.now() });
    solver.channel.hold?.(true);
  }

  async #grow(): Promise<void> {
    this.#starting = true;
    try {
      const solver = await this.startSolver();
      this.#starting = false;
      this.#adopt(solver);
    } catch (error) {
      this.#starting = false;
      if (this.#busy.size === 0) for (const job of this.#waiting.splice(0)) job.reject(error);
    }
  }
}

function plainCopy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plainCopy);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plainCopy(each)]));
}

/** Reactive proxies, as Vue makes, cannot be posted though their data can. Anything else is refused by name. */
function sendPlainCopy(solver: Solver, { request, reject }: Job): boolean {
  let field: string | undefined;
  try {
    const args: Record<string, unknown> = {};
    for (field of Object.keys(request.args as object)) {
      args[field] = structuredClone(plainCopy((request.args as typeof args)[field]));
    }
    solver.channel.send({ ...request, args });
    return true;
  } catch {
    reject(invalid(field, errors.mustBe(field ?? 'args', errors.plainData, undefined)));
    return false;
  }
}
