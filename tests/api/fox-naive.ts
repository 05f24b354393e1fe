import fc from 'fast-check';

export interface NaiveFox {
  m: bigint | bigint[];
  start?: number;
  direction?: 'cw' | 'ccw' | 'alternate';
  growth?: bigint;
}

function countOf({ m, direction = 'cw', growth = 0n }: NaiveFox, turn: number) {
  const steps = Array.isArray(m) ? m : [m];
  const clockwise = direction === 'cw' || (direction === 'alternate' && turn % 2 === 1);
  return { step: steps[(turn - 1) % steps.length] + growth * BigInt(turn - 1), sign: clockwise ? 1 : -1 };
}

/** The hole that a count reaches when it sets out from just beyond `from`. */
function pick(open: number[], from: number, sign: number, step: bigint) {
  const ahead = (hole: number) => sign * (hole - from) > 0;
  const way = sign > 0 ? open : [...open].reverse();
  return [...way.filter(ahead), ...way.filter((hole) => !ahead(hole))][Number((step - 1n) % BigInt(open.length))];
}

/** The holes checked on each turn, found by listing the open ones afresh for every count. */
export function naiveTurns(
  hunt: { n: number; foxes: NaiveFox[]; together?: boolean; passwords?: bigint[] },
  openFor?: number,
) {
  let open = Array.from({ length: hunt.n }, (_, index) => index + 1);
  const last = hunt.foxes.map((fox) => (fox.start ?? 1) - countOf(fox, 1).sign);
  const turns: number[][] = [];
  while (open.length > 0 && turns.length !== openFor) {
    const picks = new Set<number>();
    const close = () => open.filter((hole) => openFor !== undefined || !picks.has(hole));
    for (const [index, fox] of hunt.foxes.entries()) {
      if (open.length === 0) break;
      const { step, sign } = countOf(fox, turns.length + 1);
      const password = turns.length > 0 ? hunt.passwords?.[last[index] - 1] : undefined;
      last[index] = pick(open, last[index], sign, password ?? step);
      picks.add(last[index]);
      if (!hunt.together) open = close();
    }
    open = close();
    turns.push([...picks]);
  }
  return turns;
}

/** The order of one clockwise fox on a large ring, by walking a list of short arrays. */
export function orderByBlocks(n: number, m: number) {
  const size = 2048;
  const blocks = Array.from({ length: Math.ceil(n / size) }, (_, block) =>
    Array.from({ length: Math.min(size, n - block * size) }, (_, index) => block * size + index + 1),
  );
  const order = new Uint32Array(n);
  for (let turn = 0, block = 0, index = 0; turn < n; turn++) {
    for (index += (m - 1) % (n - turn); index >= blocks[block].length; block = (block + 1) % blocks.length) {
      index -= blocks[block].length;
    }
    order[turn] = blocks[block].splice(index, 1)[0];
  }
  return order;
}

/** Knuth's loop for the k-th hole, for m > 1. */
export function knuthNth(n: bigint, m: bigint, k: bigint) {
  let said = k * m;
  while (said > n) said = (m * (said - n) - 1n) / (m - 1n);
  return said;
}

export const anyStep = fc.oneof(fc.bigInt(1n, 12n), fc.bigInt(1n, 2n ** 64n - 1n));

export function anyHunt(mostHoles: number) {
  return fc.integer({ min: 1, max: mostHoles }).chain((n) => {
    const fox = fc.record({
      m: fc.oneof(anyStep, fc.array(anyStep, { minLength: 1, maxLength: 3 })),
      start: fc.integer({ min: 1, max: n }),
      direction: fc.constantFrom('cw' as const, 'ccw' as const, 'alternate' as const),
      growth: fc.oneof(fc.constant(0n), anyStep),
    });
    return fc.record({
      n: fc.constant(n),
      foxes: fc.array(fox, { minLength: 1, maxLength: 6 }),
      together: fc.boolean(),
    });
  });
}
