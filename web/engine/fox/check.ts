import { bigInteger, oneOf, optional, record } from '../checks.js';
import type { SceneLab } from '../engine.js';
import { type Marker, mark, pasted, upFrom } from '../marking.js';
import type { FoxMistake } from '../marking-api.js';
import { fromInput, integersIn } from '../text/pasted.js';
import type { CallOptions } from '../types.js';
import { readHunts } from './check-input.js';

const MISTAKES: FoxMistake[] = [
  ...(['zeroBased', 'skipAsCount', 'countAsSkip', 'nextHole', 'moduloN', 'shrinkingPositions', 'inverse'] as const),
  ...(['holesClose', 'overflow', 'overflow', 'overflow'] as const),
];

/** By n, then by m. Between the small numbers and the ends of 32 bits no mistake first shows. */
function* smallInputs(withHugeRings: boolean) {
  const sizes = [...upFrom(1, 12), ...upFrom(2 ** 31 - 12, 16), ...upFrom(2 ** 32, 4)];
  for (const n of withHugeRings ? sizes : upFrom(1, 12)) for (const m of n > 12 ? [1, 2, 3] : sizes) yield `${n} ${m}`;
}

const checkArguments = record({ ...pasted, question: optional(oneOf(['survivor', 'order', 'safe'])) });

export async function check(args: unknown, lab: SceneLab, options: CallOptions) {
  const { input, output, question: asked } = checkArguments(args, '');
  return fromInput(async () => {
    const isSingle = readHunts(input).length === 1;
    const question = asked ?? (isSingle && integersIn(output).length > 1 ? 'order' : 'survivor');
    const isSurvivor = question === 'survivor';
    // Where one number is wanted, its commas group thousands.
    const given = integersIn(isSurvivor && isSingle ? output.replace(/(?<=\d),(?=\d{3}\b)/g, '') : output);
    if (question === 'safe') given.sort((a, b) => Number(a) - Number(b));

    const survivors = new Map<string, bigint>();
    const answer: Marker<FoxMistake>['answer'] = async (text, program, calling) => {
      if (!isSurvivor) {
        const [hunt] = readHunts(text, 1);
        return lab.fox.holesUnder({ ...hunt, ...program, safe: question === 'safe' }, calling);
      }
      const holes: string[] = [];
      for (const { growth, ...hunt } of readHunts(text)) {
        bigInteger({ min: 0, max: 0 })(growth, 'growth');
        const key = Object.values(hunt).join();
        const right = survivors.get(key) ?? (await lab.fox.survivor(hunt, calling));
        survivors.set(key, right);
        holes.push(String(await lab.fox.survivorUnder({ ...hunt, ...program, right }, calling)));
      }
      return holes;
    };
    const marker = { mistakes: MISTAKES, answer, smallInputs: () => smallInputs(isSurvivor), pairs: !isSurvivor };
    return { question, ...(await mark(input, given, marker, options)) };
  });
}
