// A game between two players, move by move.
import { type Phrase, readable } from '../phrase.js';
import { counted, parity } from './game.js';

type Count = number | bigint;

export const playerNames = {
  first: { en: 'First player', zh: '先手' },
  second: { en: 'Second player', zh: '后手' },
  you: { en: 'You', zh: '你' },
  computer: { en: 'Computer', zh: '电脑' },
};

/** English subject and verb: "You take", "Computer takes". */
const does = (who: Phrase, verb: string) => `${who.en} ${verb}${who === playerNames.you ? '' : 's'}`;

export const matchText = {
  pile: (count: Count) => ({ en: `${counted(count, 'ball')} in the pile`, zh: `还剩 ${readable(count)} 个球` }),
  held: (count: Count, withParity: boolean) => ({
    en: readable(count) + (withParity ? ` · ${parity(count).en}` : ''),
    zh: `${readable(count)} 个${withParity ? ` · ${parity(count).zh}数` : ''}`,
  }),
  morePairs: (pairs: Count) => ({ en: counted(pairs, 'pair'), zh: `${readable(pairs)} 对` }),
  take: (take: number, verdict?: Phrase) => ({
    en: `Take ${take}${verdict ? `: ${verdict.en}` : ''}`,
    zh: `取 ${take} 个${verdict ? `：${verdict.zh}` : ''}`,
  }),

  opening: (n: Count, who: Phrase) => ({
    en: `The pile has ${counted(n, 'ball')}. ${does(who, 'start')}.`,
    zh: `共有 ${readable(n)} 个球，${who === playerNames.first ? '先手取球' : `${who.zh}先取`}。`,
  }),
  move: (who: Phrase, take: number, left: Count, held: Count) => ({
    en: `${does(who, 'take')} ${readable(take)}, making ${readable(held)} in hand and leaving ${readable(left)}.`,
    zh: `${who.zh}取走 ${readable(take)} 个，手里有 ${readable(held)} 个，还剩 ${readable(left)} 个。`,
  }),
  slip: {
    '+': { en: 'That gives away the win.', zh: '这一步丢掉了胜势。' },
    '0': { en: 'That gives away the draw.', zh: '这一步丢掉了平局的机会。' },
  },
  endByHands: (first: Count, second: Count, winner?: Phrase) =>
    winner
      ? {
          en: `No move fits, and it is ${parity(first).en} against ${parity(second).en}: ${does(winner, 'win').toLowerCase()}.`,
          zh: `无法再取，双方一${parity(first).zh}一${parity(second).zh}，${winner.zh}获胜。`,
        }
      : {
          en: `No move fits, and both counts are ${parity(first).en}: a draw.`,
          zh: `无法再取，双方都是${parity(first).zh}数，平局。`,
        },
  endByTurn: (stuck: Phrase, winner: Phrase) => ({
    en: `${stuck.en} cannot move, so ${does(winner, 'win').toLowerCase()}.`,
    zh: `${stuck.zh}无法再取，${winner.zh}获胜。`,
  }),
  andSoOn: { en: 'The game goes on in the same way.', zh: '之后照此继续。' },

  won: (winner?: Phrase) =>
    winner ? { en: `${does(winner, 'win')}!`, zh: `${winner.zh}赢了！` } : { en: 'A draw', zh: '平局' },
  stands: (winner?: Phrase) =>
    winner
      ? { en: `${does(winner, 'stand')} to win`, zh: `${winner.zh}占胜势` }
      : { en: 'Heading for a draw', zh: '目前是平局' },
  remaining: (moves: number) => ({
    en: `With best play, ${counted(moves, 'move')} ${moves === 1 ? 'remains' : 'remain'}.`,
    zh: `双方都走最优时，还有 ${readable(moves)} 步结束。`,
  }),

  moveNumber: { en: 'Move', zh: '步数' },
  player: { en: 'Player', zh: '取球方' },
  taken: { en: 'Takes', zh: '取走' },
  holds: (who: Phrase) => ({ en: does(who, 'hold'), zh: `${who.zh}持有` }),
  standsToWin: { en: 'Stands to win', zh: '胜势方' },
  neither: { en: 'Draw', zh: '平局' },
  movesLeft: { en: 'Moves left', zh: '剩余步数' },
};

export const solveText = {
  options: {
    '+': (takes: Phrase) => ({ en: `Opening with ${takes.en} wins.`, zh: `先取 ${takes.zh} 个：胜。` }),
    '0': (takes: Phrase) => ({ en: `Opening with ${takes.en} draws.`, zh: `先取 ${takes.zh} 个：平。` }),
    '-': (takes: Phrase) => ({ en: `Opening with ${takes.en} loses.`, zh: `先取 ${takes.zh} 个：负。` }),
  },
  lasts: (moves: number) => ({
    en: `With best play the game lasts ${counted(moves, 'move')}.`,
    zh: `双方都走最优时，全局共 ${readable(moves)} 步。`,
  }),
  whatIf: {
    en: 'Each move is marked for its player: +\u00a0win, 0\u00a0draw, −\u00a0loss. Choose one to try it.',
    zh: '每种取法都标出了取球方的结果：+ 胜，0 平，− 负。点选一种试试看。',
  },
  backToBest: { en: 'Back to best play', zh: '回到最优走法' },
  playIt: { en: 'Play it yourself', zh: '自己来一局' },
};

export const playText = {
  opponent: { en: 'Opponent', zh: '对手' },
  opponents: {
    perfect: { en: 'Perfect computer', zh: '完美的电脑' },
    easy: { en: 'Easy computer', zh: '简单的电脑' },
    friend: { en: 'A friend', zh: '身边的朋友' },
  },
  starter: { en: 'Who starts', zh: '谁先取' },
  hints: { en: 'Always mark the moves', zh: '始终标出每种取法的胜负' },
  seed: { en: 'Seed of the easy computer', zh: '简单电脑的随机种子' },
  undo: { en: 'Undo', zh: '悔棋' },
  hint: { en: 'Hint', zh: '提示' },
  again: { en: 'New game', zh: '再来一局' },
  choose: { en: 'Choose how many to take.', zh: '请选择取几个。' },
  history: { en: 'Who stood to win after each move', zh: '每一步之后谁占胜势' },
  mistake: { en: 'mistake', zh: '失误' },
  advice: {
    '+': (take: number) => ({ en: `Take ${take} to keep the win.`, zh: `取 ${take} 个可以保持胜势。` }),
    '0': (take: number) => ({ en: `Take ${take} to hold the draw.`, zh: `取 ${take} 个可以守住平局。` }),
    '-': (take: number) => ({
      en: `Every move loses to best play. Take ${take} to hold out.`,
      zh: `对方不失误的话怎么取都会输，取 ${take} 个可以多撑一会儿。`,
    }),
  },
};
