import { type Checked, record, type Shape } from './checks.js';
import type { Call } from './types.js';

/** Calls the C++ function exposed under this name. Its refusals are thrown as LabErrors. */
export type Wasm = <Result>(name: string, args: object) => Result;

/** One call as the worker runs it. `names` only carries the argument names to the type checker. */
export interface Definition<Names extends string = string, Result = unknown> {
  (args: unknown, wasm: Wasm): Result;
  names?: Names;
}

export function define<S extends Shape, Result>(
  shape: S,
  run: (args: Checked<S>, wasm: Wasm) => Result,
): Definition<keyof S & string, Result> {
  const check = record(shape);
  return (args, wasm) => run(check(args, ''), wasm);
}

/** The definitions that implement a public interface. */
export type Implements<Api> = {
  [Name in keyof Api]: Api[Name] extends Call<never, infer Result> ? Definition<string, Result> : never;
};

/** How the page calls a set of definitions. */
export type CallsOf<Definitions> = {
  [Name in keyof Definitions]: Definitions[Name] extends Definition<infer Names, infer Result>
    ? Call<{ [Argument in Names]?: unknown }, Result>
    : never;
};
