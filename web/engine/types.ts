/** A safe `number`, a `bigint` or a string of digits. */
export type Integer = number | bigint | string;

export interface CallOptions {
  /** Aborting rejects the call with the signal's reason and stops its work. */
  signal?: AbortSignal;
  /** Receives a fraction from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export type Call<Args, Result> = (args: Args, options?: CallOptions) => Promise<Result>;
