import type { Phrase } from '../i18n/phrase.js';
import type { LabErrorCode } from './lab-error.js';

export interface Refusal {
  code: LabErrorCode;
  field?: string;
  text: Phrase;
}

/** The call names of each puzzle. The worker sends them, so the page need not load the definitions. */
export type Menu = Record<string, { calls: string[]; sceneCalls: string[] }>;

export interface Request {
  puzzle: string;
  name: string;
  args: unknown;
}

export type ToWorker = { wasm: WebAssembly.Module | ArrayBuffer } | Request;

export type FromWorker =
  | { type: 'ready'; menu: Menu }
  | { type: 'sendBytes' }
  | { type: 'progress'; fraction: number }
  /** `spent`: the worker should be replaced, because it trapped or holds memory that WASM cannot give back. */
  | { type: 'result'; result: unknown; spent: boolean }
  | { type: 'refusal'; refusal: Refusal; spent: boolean };

/** The page's end of a worker, or of whatever stands in for one. */
export interface Channel {
  send(message: ToWorker): void;
  /** Whether the worker keeps a Node process alive. */
  hold?(busy: boolean): void;
  close(): void;
}

export type OpenChannel = (receive: (message: FromWorker) => void, fail: (cause: string) => void) => Channel;

export interface Platform {
  wasmBytes(): Promise<ArrayBuffer>;
  /** Ways to start a solver, best first. */
  channels: OpenChannel[];
}
