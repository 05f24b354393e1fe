// The listing beside best play: each position of the game is a call of the memoised search.
import type { Verdict } from '../../engine/balls/api.js';
import { readable, sentences } from '../../i18n/phrase.js';
import { ballsCodeText as text } from '../../i18n/teaching/balls.js';
import type { Code } from '../scene.js';
import type { MomentIn } from '../teaching/lines.js';
import { shortStack } from '../teaching/methods.js';
import { listings } from './listings.js';
import type { Match } from './match.js';

const VALUES: Record<Verdict, number> = { '+': 1, '0': 0, '-': -1 };
const SAFE_DEPTH = 5000n;
const MOST_MOVES_QUOTED = 100;

export function solveCode(match: Match): Code {
  const { start, moves, holdings, positions } = match;
  if (start.scoring !== 'odd')
    return { listing: async () => ({ ...listings.memo, note: text.otherScoring }), at: () => [] };
  const callAt = (step: number) => {
    const { pile, hands } = holdings[step];
    return { pile: readable(pile), mine: hands[step % 2] % 2n, theirs: hands[1 - (step % 2)] % 2n };
  };
  const moment = (line: MomentIn<'memo'>['line'], step: number, more = {}): MomentIn<'memo'> => ({
    line,
    variables: { ...callAt(step), ...more },
    stack: shortStack(step + 1, (index) => `search(${Object.values(callAt(index)).join(', ')})`),
  });
  const caveats = [start.n / BigInt(moves[0]) > SAFE_DEPTH && text.deep, start.mine + start.theirs > 0n && text.held];
  const note = caveats.some(Boolean) ? sentences(...caveats) : undefined;
  const input = note || moves.length > MOST_MOVES_QUOTED ? undefined : `${moves.join(' ')}\n${start.n}`;
  return {
    listing: async () => ({ ...listings.memo, note, input }),
    at(step) {
      const value = VALUES[positions[step].verdict];
      const tried = step > 0 ? [moment('try', step - 1, { take: positions[step - 1].take, value: 0 - value })] : [];
      const settled = match.isOver(step) ? moment('stuck', step) : moment('leave', step, { best: value });
      return [...tried, ...tried, moment('enter', step), settled];
    },
  };
}
