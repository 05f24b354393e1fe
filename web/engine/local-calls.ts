import { errors } from '../i18n/errors.js';
import { asLabError } from './lab-error.js';
import type { CallOptions } from './types.js';

type LocalCall = (args: unknown, options?: CallOptions) => Promise<unknown>;

async function parseRoster(args: unknown, options?: CallOptions) {
  options?.signal?.throwIfAborted();
  const { readRoster } = await import('./handkerchief/roster.js').catch((thrown) => {
    throw asLabError(thrown, errors.notLoaded);
  });
  options?.signal?.throwIfAborted();
  return readRoster(args).players;
}

/** Calls that hold no rule and need a library. They load on first use, outside the worker, which must stay one file. */
export const localCalls: Record<string, Record<string, LocalCall>> = { handkerchief: { parseRoster } };
