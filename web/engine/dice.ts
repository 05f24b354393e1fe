import { integer, list, seed } from './checks.js';
import { define } from './definition.js';

/** A number below each of `sides`, for the practice questions of every puzzle. */
export const roll = define({ seed, sides: list(integer({ limit: 1e9 }), { limit: 1000 }) }, (args, wasm) =>
  wasm<Uint32Array>('roll', args),
);
