import { asLabError } from '../engine/lab-error.js';
import type { CallOptions } from '../engine/types.js';
import { loadErrors } from '../i18n/errors.js';

/** `lab` is the SceneLab, whose own type is made from these calls. */
type LocalCall = (args: unknown, lab: never, options: CallOptions) => unknown;

function onDemand(load: () => Promise<LocalCall>) {
  return async (args: unknown, lab: object, options: CallOptions) => {
    options.signal?.throwIfAborted();
    const call = await load().catch((thrown) => {
      throw asLabError(thrown, loadErrors.notLoaded);
    });
    options.signal?.throwIfAborted();
    return call(args, lab as never, options);
  };
}

/** Calls that read text and hold no rule. They load on first use, outside the worker, which must stay one file. */
export const localCalls: Record<string, Record<string, ReturnType<typeof onDemand>>> = {
  fox: { check: onDemand(async () => (await import('../reading/outputs/fox/check.js')).check) },
  balls: { check: onDemand(async () => (await import('../reading/outputs/balls/check.js')).check) },
  handkerchief: {
    check: onDemand(async () => (await import('../reading/outputs/handkerchief/check.js')).check),
    parseRoster: onDemand(async () => (await import('../reading/class-list/aside.js')).parseRoster),
  },
  problems: {
    list: onDemand(async () => (await import('../engine/problems/list.js')).list),
    check: onDemand(async () => (await import('../reading/outputs/problems/check.js')).check),
  },
};
