import type { Verdict } from '../../engine/balls/api.js';

/** In the order of the C++ enum, and named after the lines of the listings. */
const KINDS = ['enter', 'stuck', 'recalled', 'leave'] as const;

export interface Call {
  pile: number;
  mine: number;
  theirs: number;
  parent?: Call;
  depth: number;
  /** The steps at which it begins and returns. */
  entered: number;
  left: number;
  value: number;
  recalled: boolean;
  /** The leaves of the tree that lie before it, and before its end. */
  span: [number, number];
}

export interface SearchTrace {
  calls: Call[];
  events: { kind: (typeof KINDS)[number]; call: Call }[];
  leaves: number;
  deepest: number;
}

export const verdictOf = ({ value }: Call) => '-0+'[value + 1] as Verdict;

/** The call and those that wait for it, outermost first. */
export function pathTo(call: Call): Call[] {
  const path: Call[] = [];
  for (let each: Call | undefined = call; each; each = each.parent) path.push(each);
  return path.reverse();
}

/** Arranges the events of `balls.traceSearch` as a tree of calls. */
export function readTrace(cells: Uint32Array): SearchTrace {
  const trace: SearchTrace = { calls: [], events: [], leaves: 0, deepest: 0 };
  const open: Call[] = [];
  for (let step = 0; step < cells.length / 5; step++) {
    const [code, pile, mine, theirs, verdict] = cells.subarray(5 * step, 5 * step + 5);
    const kind = KINDS[code];
    if (kind !== 'leave') {
      const place = { parent: open.at(-1), depth: open.length, entered: step, left: step };
      open.push({ pile, mine, theirs, ...place, value: 0, recalled: kind === 'recalled', span: [trace.leaves, 0] });
      trace.calls.push(open[open.length - 1]);
      trace.deepest = Math.max(trace.deepest, place.depth);
    }
    const call = open[open.length - 1];
    trace.events.push({ kind, call });
    if (kind === 'enter') continue;
    if (kind !== 'leave') trace.leaves++;
    call.span[1] = trace.leaves;
    call.left = step;
    call.value = verdict - 1;
    open.pop();
  }
  return trace;
}
