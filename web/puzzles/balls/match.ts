import type { Line, Outlook } from '../../engine/balls/scene-calls.js';
import { gameText } from '../../i18n/balls/game.js';
import { matchText } from '../../i18n/balls/match.js';
import { type Phrase, sentences } from '../../i18n/phrase.js';
import { clamp } from '../../stage/motion.js';
import { type Context, type Frame, type Table, tableOf } from '../scene.js';
import { type Board, type Chip, drawBoard, type Holdings } from './board.js';
import { type Game, handsMatter, sortedMoves } from './game-fields.js';
import { OPPOSITE } from './verdicts.js';

export type Start = Game & { mine: bigint; theirs: bigint };

/** What a frame gives away about the position at a step. */
export interface Marks {
  verdicts: boolean;
  /** The move to outline. */
  chosen?: number;
}

/** A chip's id is its step × this + its move, which is never so large. */
const ID_STRIDE = 2 ** 24;
const LEAST_CHIP_WIDTH = 48;
export const MOST_CHIPS = 7;

export const chipAt = (id: number) => ({ step: Math.floor(id / ID_STRIDE), take: id % ID_STRIDE });

/** A game as the engine played it out, ready to be shown at any step. Step k is the position after k moves. */
export class Match {
  readonly positions: Outlook[];
  readonly holdings: Holdings[];
  readonly lastStep: number;
  readonly moves: number[];
  readonly #capacity: Board['capacity'];
  /** The engine's word on the steps around the one on show. */
  readonly #advice = new Map<number, Line>();

  constructor(
    readonly start: Start,
    private readonly line: Line,
    readonly names: Phrase[],
    private readonly context: Context,
  ) {
    this.positions = line.positions;
    this.lastStep = line.positions.length - 1;
    this.moves = sortedMoves(start.moves);
    this.holdings = [{ pile: start.n, hands: [start.mine, start.theirs] }];
    for (const [step, take] of this.takesBefore(this.lastStep).entries()) {
      const { pile, hands } = this.holdings[step];
      const taken = BigInt(take);
      this.holdings.push({ pile: pile - taken, hands: hands.with(step % 2, hands[step % 2] + taken) });
    }
    const usualHand = (start.n * 3n) / 5n + 1n;
    const [hand] = [usualHand, ...this.holdings[this.lastStep].hands].sort((a, b) => Number(b - a));
    this.#capacity = { pile: start.n, hand };
  }

  takesBefore(step: number): number[] {
    return this.positions.slice(0, step).map(({ take }) => take);
  }

  isOver(step: number): boolean {
    return step === this.lastStep && this.line.best === 0;
  }

  /** 0 for the first player, 1 for the second, undefined for a draw. */
  standsToWin(step: number): number | undefined {
    const { verdict } = this.positions[step];
    return verdict === '0' ? undefined : (step + (verdict === '+' ? 0 : 1)) % 2;
  }

  winnerName(step: number): Phrase | undefined {
    return this.names[this.standsToWin(step) ?? -1];
  }

  /** What the move into this step threw away, if anything. */
  slip(step: number): '+' | '0' | undefined {
    const before = this.positions[step - 1]?.verdict;
    return before === '-' || before === OPPOSITE[this.positions[step].verdict] ? undefined : before;
  }

  /** The options and the best move at a step whose frame is on show. */
  adviceAt(step: number): Line | undefined {
    return step === this.lastStep ? this.line : this.#advice.get(step);
  }

  async frame(step: number, marksAt: (step: number) => Marks, closing?: Phrase): Promise<Frame> {
    const before = step > 0 ? await this.#fetchAdvice(step - 1) : undefined;
    const now = await this.#fetchAdvice(step);
    return {
      caption: sentences(this.#describe(step), this.isOver(step) ? this.#describeEnd() : closing),
      duration: step > 0 ? 650 : 0,
      rest: 600,
      draw: (surface, progress) => {
        const room = clamp(Math.floor(surface.width / LEAST_CHIP_WIDTH), MOST_CHIPS, 11);
        if (before && progress < 1) {
          const marks = { ...marksAt(step - 1), chosen: this.positions[step - 1].take };
          drawBoard(surface, { ...this.#board(step - 1, before, marks, room), next: this.holdings[step] }, progress);
        } else {
          const marks = surface.concealed ? { verdicts: false } : marksAt(step);
          drawBoard(surface, this.#board(step, now, marks, room), 1);
        }
      },
    };
  }

  get table(): Table {
    const { moveNumber, player, taken, holds, standsToWin, movesLeft } = matchText;
    const head = [moveNumber, player, taken, gameText.pile, ...this.names.map(holds), standsToWin, movesLeft];
    return tableOf(head, this.positions.length, (step) => [
      step,
      ...(step > 0 ? [this.names[(step - 1) % 2], this.positions[step - 1].take] : ['', '']),
      this.holdings[step].pile,
      ...this.holdings[step].hands,
      this.winnerName(step) ?? matchText.neither,
      this.positions[step].remaining ?? '',
    ]);
  }

  async #fetchAdvice(step: number): Promise<Line> {
    const { pile, hands } = this.holdings[step];
    const position = { n: pile, mine: hands[step % 2] % 2n, theirs: hands[1 - (step % 2)] % 2n };
    const advice =
      this.adviceAt(step) ??
      (await this.context.lab.balls.follow({ moves: this.moves, scoring: this.start.scoring, ...position }));
    this.#advice.set(step, advice);
    // Each holds every legal move, so a long game would fill memory.
    if (this.#advice.size > 200)
      for (const kept of this.#advice.keys()) if (Math.abs(kept - step) > 2) this.#advice.delete(kept);
    return advice;
  }

  #describe(step: number): Phrase {
    const { pile, hands } = this.holdings[step];
    if (step === 0) return matchText.opening(pile, this.names[0]);
    const [mover, slip] = [(step - 1) % 2, this.slip(step)];
    const move = matchText.move(this.names[mover], this.positions[step - 1].take, pile, hands[mover]);
    return sentences(move, slip && matchText.slip[slip]);
  }

  #describeEnd(): Phrase {
    const [first, second] = this.holdings[this.lastStep].hands;
    const winner = this.winnerName(this.lastStep);
    if (handsMatter(this.start.scoring) || !winner) return matchText.endByHands(first, second, winner);
    return matchText.endByTurn(this.names[this.lastStep % 2], winner);
  }

  #board(step: number, { options }: Line, marks: Marks, room: number): Board {
    // Where the moves are too many, those around the chosen one are shown.
    const count = this.moves.length > room ? room - 1 : this.moves.length;
    const around = this.moves.indexOf(marks.chosen ?? 0) - Math.floor(count / 2);
    const first = clamp(around, 0, Math.max(0, options.length - count));
    const chips = this.moves.slice(first, first + count).map((take, offset): Chip => {
      const option = options.at(first + offset);
      const verdict = marks.verdicts ? option?.verdict : undefined;
      return { id: step * ID_STRIDE + take, take, legal: !!option, verdict, chosen: take === marks.chosen };
    });
    return {
      names: this.names,
      showsParity: handsMatter(this.start.scoring),
      capacity: this.#capacity,
      now: this.holdings[step],
      mover: step % 2,
      ending: this.isOver(step) ? { winner: this.standsToWin(step) } : undefined,
      chips,
      cut: { before: first > 0, after: first + count < options.length },
    };
  }
}
