// What the scenes of a single drop share: the solved race, its picture, and the parts of a run.
import { html } from 'lit/html.js';
import type { HandkerchiefAnalysis, TargetAnalysis } from '../../engine/handkerchief/api.js';
import type { OwnChase } from '../../engine/handkerchief/scene-types.js';
import { chaseText, stepText } from '../../i18n/handkerchief/chase.js';
import { gameText } from '../../i18n/handkerchief/game.js';
import { decimal, type Phrase, percent, sentences } from '../../i18n/phrase.js';
import { clamp } from '../../stage/motion.js';
import type { Surface } from '../../stage/surface.js';
import type { Context, Question, Run, Table, View } from '../scene.js';
import { BEFORE_DROP, drawChase, drawWaitingRunner, lookInChase, type Moment } from './chase-picture.js';
import { chaseSteps, isQuickened, outcomeOf } from './chase-steps.js';
import { Circle, highest } from './circle.js';
import type { Game } from './game-fields.js';
import type { Playground } from './playground.js';
import type { SeatLook } from './seat-figure.js';

export const PLAY_DROP = { step: 1, animate: true, play: true };

/** The target whose own reaction is nearest the critical one without tying. */
export function closestRace({ players }: Game, { targets }: HandkerchiefAnalysis): number {
  const margin = ({ seat, criticalReaction }: TargetAnalysis) =>
    Math.abs(players[seat - 1].reaction - criticalReaction);
  return highest(targets, (target) => (margin(target) < 1e-6 ? -1e30 : -margin(target)))[0].seat;
}

export class Drop {
  readonly target: TargetAnalysis;
  readonly #best: Set<number>;

  private constructor(
    readonly circle: Circle,
    readonly analysis: HandkerchiefAnalysis,
    readonly chase: OwnChase,
  ) {
    this.target = this.#targetAt(chase.pursuers[0].seat);
    this.#best = new Set(analysis.best);
  }

  /** Without a seat, it takes the closest race. */
  static async solve({ lab }: Context, game: Game, seat: number | undefined, rotation = 0): Promise<Drop> {
    const analysis = await lab.handkerchief.analyze(game);
    const chase = await lab.handkerchief.chase({ ...game, seat: seat ?? closestRace(game, analysis) });
    return new Drop(new Circle(game, rotation), analysis, chase);
  }

  get runnerName(): string {
    return this.circle.name(this.chase.runner.seat);
  }

  get targetName(): string {
    return this.circle.name(this.target.seat);
  }

  /** The parts of a run that these scenes have in common. At step 0 `draw` gets no moment. */
  run(ready: Phrase, draw: (surface: Surface, moment?: Moment) => void): Run {
    const steps = chaseSteps(this.circle, this.chase);
    const rules = this.circle.game.rules === 'lap' ? chaseText.lapNote : chaseText.oppositeNote;
    return {
      answer: this.analysis,
      lastStep: steps.length,
      note: sentences(rules, isQuickened(this.chase) && stepText.quickened),
      frame(step) {
        if (step === 0) return { caption: ready, draw: (surface) => draw(surface) };
        const { moment, ...timing } = steps[step - 1];
        return { ...timing, draw: (surface, progress) => draw(surface, moment(progress)) };
      },
      table: this.#table(),
      question: this.#question(),
    };
  }

  /** A seat with its escape chance. */
  look(seat: number, concealed: boolean): SeatLook {
    if (seat === this.circle.game.runner || concealed) return {};
    const share = this.#targetAt(seat).escapeChance;
    return {
      // Whole percentages fit the ring best, but only a certainty is written as one.
      mark: percent(share > 1e-9 && share < 1 - 1e-9 ? clamp(share, 0.01, 0.99) : share, 0),
      starred: this.#best.has(seat),
      gauge: { share, color: 'good' },
      spot: { label: chaseText.spot(gameText.child(seat, this.circle.name(seat)), share) },
    };
  }

  /** The seats and whoever is on the move. */
  draw(ground: Playground, moment: Moment | undefined, lookOf: (seat: number) => SeatLook, named?: 'roles'): void {
    const now = moment ?? BEFORE_DROP;
    const racing = [this.chase.runner.seat, this.target.seat];
    ground.drawSeats((seat) => ({ ...lookOf(seat), ...lookInChase(this.chase, now, seat) }), named, racing);
    if (moment) drawChase(ground, this.chase, moment);
    else drawWaitingRunner(ground);
  }

  get verdict(): Phrase {
    const { criticalReaction, escapeChance } = this.target;
    if (criticalReaction < -1e-9) return chaseText.hopeless(this.targetName);
    return chaseText.against(this.targetName, criticalReaction, this.chase.pursuers[0].start, escapeChance);
  }

  criticalFormula({ t }: View) {
    const { runDistance, chaseDistance, criticalReaction } = this.target;
    const [run, chase] = [this.chase.runner, this.chase.pursuers[0]].map(({ speed }) => decimal(speed, 3));
    return html`<p class="formula">${t(chaseText.critical)} = <b class="first">${decimal(runDistance)} / ${run}</b> − <b
      class="second">${decimal(chaseDistance)} / ${chase}</b> = ${t(gameText.seconds(decimal(criticalReaction, 3)))}</p>`;
  }

  #targetAt(seat: number): TargetAnalysis {
    return this.analysis.targets[seat - (seat > this.circle.game.runner ? 2 : 1)];
  }

  #table(): Table {
    const cells = (seat: number) => {
      const { goal, runDistance, chaseDistance, criticalReaction, escapes, escapeChance } = this.#targetAt(seat);
      return [goal, runDistance, chaseDistance, criticalReaction, escapes ? gameText.yes : gameText.no, escapeChance];
    };
    const seats = this.analysis.targets.map(({ seat }) => seat);
    return this.circle.table([...Object.values(chaseText.head), gameText.escapeChance], cells, seats);
  }

  #question(): Question {
    const { runner, pursuers, escaped } = this.chase;
    return {
      prompt: chaseText.question(this.runnerName, runner.speed, this.targetName, pursuers[0].speed, pursuers[0].start),
      choices: [
        { id: 1, label: chaseText.willEscape },
        { id: 0, label: chaseText.willBeCaught },
      ],
      judge: (guess) => ({ right: guess === Number(escaped), text: outcomeOf(this.circle, this.chase) }),
    };
  }
}
