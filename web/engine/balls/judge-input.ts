import { judgeErrors } from '../../i18n/balls/judge-errors.js';
import type { Check } from '../checks.js';
import { invalid, LabError, tooLarge } from '../lab-error.js';
import { tidy } from '../text/numbers.js';
import { pile, take } from './arguments.js';
import { limits } from './limits.js';

interface Line {
  number: number;
  items: string[];
}

/** The first lines that hold anything. A comma always separates here: 1,000 is two numbers. */
function filledLines(input: string, wanted: number): Line[] {
  const lines: Line[] = [];
  // The mark keeps leading blank lines from being trimmed, so that messages count lines as an editor does.
  for (const [index, line] of tidy(`,${input}`).split('\n').entries()) {
    const items = line.match(/[^\s,;"]+/g)?.filter((item) => item !== '.');
    if (items?.length && lines.push({ number: index + 1, items }) === wanted) break;
  }
  return lines;
}

function readLine<T>({ number, items }: Line, check: Check<T>, limit: number): T[] {
  if (items.length > limit) throw tooLarge('input', judgeErrors.tooMany(number, limit));
  return items.map((item, index) => {
    try {
      // A full stop may end a number, and a spreadsheet may add .0 to it.
      return check(item.replace(/\.0{0,2}$/, ''), '');
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      throw new LabError(error.code, 'input', judgeErrors.badItem(number, index + 1, error.text));
    }
  });
}

/** Reads the Lanqiao Cup format. The moves stay in the order given. Refusals name the field `input`. */
export function readJudgeInput(input: string): { moves: number[]; piles: bigint[] } {
  const lines = filledLines(input, 3);
  if (lines.length < 2) throw invalid('input', judgeErrors.twoLines);
  if (lines.length > 2) throw invalid('input', judgeErrors.extraLine(lines[2].number));
  return { moves: readLine(lines[0], take, limits.moves), piles: readLine(lines[1], pile, limits.judgePiles) };
}
