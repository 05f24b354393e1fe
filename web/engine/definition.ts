import type { Bindings } from '#bindings';
import { type Checked, record, type Shape } from './arguments.js';
import type { Call } from './types.js';

/** The C++ functions of each module, of which a worker has one. Their refusals are thrown as LabErrors. */
export type Wasm = Bindings;

type Binding<Module extends keyof Bindings, Name extends keyof Bindings[Module]> = Extract<
  Bindings[Module][Name],
  (args: never) => unknown
>;
export type WasmArgs<M extends keyof Bindings, N extends keyof Bindings[M]> = Parameters<Binding<M, N>>[0];
export type WasmResult<M extends keyof Bindings, N extends keyof Bindings[M]> = ReturnType<Binding<M, N>>;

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
