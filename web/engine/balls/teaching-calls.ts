// cpp/balls/teaching describes these results.
import { flag, list, optional, record } from '../arguments.js';
import { integer } from '../checks.js';
import { define, type WasmResult } from '../definition.js';
import { game, path, pile, takes } from './arguments.js';
import { limits } from './limits.js';

export type GrownTree = WasmResult<'ballsTeaching', 'tree'>;
export type Strip = WasmResult<'ballsTeaching', 'strip'>;
export type Proof = WasmResult<'ballsTeaching', 'proveCell'>;
export type Searches = WasmResult<'ballsTeaching', 'searches'>;
export type SearchStep = WasmResult<'ballsTeaching', 'traceSearch'>[number];

const searched = { ...game, n: integer({ min: 0, limit: limits.treePile }) };
const few = integer({ limit: limits.treeBranches });

export const calls = {};

export const sceneCalls = {
  tree: define(
    {
      ...game,
      n: pile,
      takes,
      branches: optional(list(path, { min: 0, limit: limits.treeBranches })),
      room: record({ children: few, leaves: few, depth: few }),
    },
    (args, wasm) => wasm.ballsTeaching.tree({ game: args, n: args.n, view: { ...args, root: args.takes } }),
  ),

  /** With `needsPeriod` it searches to the work limit, and refuses if none shows. */
  strip: define(
    { ...game, first: pile, count: integer({ limit: limits.stripPiles }), needsPeriod: optional(flag, false) },
    (args, wasm) => wasm.ballsTeaching.strip({ ...args, game: args }),
  ),

  proveCell: define({ ...game, n: pile, hands: integer({ min: 0, max: 3 }), most: few }, (args, wasm) =>
    wasm.ballsTeaching.proveCell({ ...args, game: args, pile: args.n }),
  ),

  searches: define(searched, (args, wasm) => wasm.ballsTeaching.searches({ game: args, n: args.n })),

  traceSearch: define({ ...searched, memoised: flag }, (args, wasm) =>
    wasm.ballsTeaching.traceSearch({ ...args, game: args }),
  ),
};
