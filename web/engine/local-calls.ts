import type { CallOptions } from './types.js';

/** Calls that hold no rule and need a library. They load on first use, outside the worker, which must stay one file. */
export const localCalls: Record<string, Record<string, (args: never, options?: CallOptions) => Promise<unknown>>> = {};
