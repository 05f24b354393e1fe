import { html, nothing } from 'lit/html.js';
import { oneOf } from '../../engine/checks.js';
import type { WatchAction, WatchResult } from '../../engine/handkerchief/api.js';
import type { WatchTick } from '../../engine/handkerchief/scene-types.js';
import { splitList } from '../../engine/text/numbers.js';
import { watchText } from '../../i18n/handkerchief/watch.js';
import { decimal, type Phrase, percent, sentences } from '../../i18n/phrase.js';
import { type Chart, chart } from '../../stage/chart.js';
import { download } from '../../stage/download.js';
import { flagField, integerField, realField, unlisted } from '../fields.js';
import { type Context, defineScene, type Field, type Frame, tableOf, type View } from '../scene.js';
import { Circle, highest } from './circle.js';
import { gameOf, gameStyles, seedField, targetField, withGameFields } from './game-fields.js';
import { drawWatch, type WatchGame } from './watch-picture.js';

const ACTIONS = Object.keys(watchText.actions) as WatchAction[];

const actionsField: Field<WatchAction[]> = {
  label: watchText.rows.did,
  initial: '',
  read: (text, name) => splitList(text).map((word) => oneOf(ACTIONS)(word, name)),
};

function eventOf({ action, observed, age, reward }: WatchTick): Phrase {
  const { events } = watchText;
  if (action === 'chase') return age === 0 ? events.falseStart : reward > 0 ? events.caught : events.late;
  if (observed === undefined) return events.missed;
  if (action === 'peek') return observed ? events.seen : events.clear;
  return observed ? events.hint : events.quiet;
}

const droppedChance = ({ belief }: WatchTick) => 1 - belief[0];

function beliefChart({ belief }: WatchTick, lang: View['lang']): Chart {
  return {
    title: watchText.belief,
    height: 150,
    xs: Array.from(belief.keys()),
    x: { format: (age) => (age === 0 ? watchText.notDropped[lang] : String(age)) },
    y: { range: [0, 1], format: (chance) => percent(chance) },
    series: [{ label: watchText.chance, values: belief, color: 'accent', kind: 'bars' }],
  };
}

/** One game as far as it has been played. Its steps are the actions, and once it is over, the truth tick by tick. */
class Play {
  readonly played: WatchTick[];
  readonly over: boolean;

  constructor(
    readonly game: WatchGame,
    readonly advice: boolean,
  ) {
    this.played = game.ticks.filter(({ action }) => action);
    this.over = this.played.length === game.ticks.length;
  }

  get lastStep(): number {
    return this.played.length * (this.over ? 2 : 1);
  }

  /** The choice that the player faces at a step. */
  pending(step: number): WatchTick | undefined {
    return this.game.ticks[step];
  }

  frame(step: number): Frame {
    const { game, played } = this;
    if (step > played.length) {
      const truth = step - played.length - 1;
      return {
        caption: watchText.truth(truth, played[truth].age),
        duration: 600,
        draw: (surface, progress) => drawWatch(surface, game, { played: played.length, truth }, progress),
      };
    }
    const next = this.advice ? this.pending(step) : undefined;
    const ending =
      this.over && step === played.length && watchText.total(played.reduce((sum, { reward }) => sum + reward, 0));
    return {
      caption:
        step === 0
          ? watchText.ready(game.circle.name(game.seat))
          : sentences(watchText.atTick(step, eventOf(played[step - 1])), ending),
      rest: 700,
      readout:
        next &&
        (({ t }) =>
          html`<p class="accent">${t(watchText.believes(droppedChance(next), watchText.actions[next.best]))}</p>`),
      draw: (surface, progress) =>
        drawWatch(surface, game, { played: step, belief: next && droppedChance(next) }, progress),
    };
  }
}

function buttons(play: Play, context: Context, finish: (step: number) => void, seed: bigint, { t, step }: View) {
  const next = play.pending(step);
  const act = (action: WatchAction) => {
    const actions = [...play.played.slice(0, step).map((tick) => tick.action), action].join(',');
    context.update({ actions }, { step: step + 1, animate: true });
  };
  const choice = (action: WatchAction) => html`<button type="button" aria-disabled=${!next}
      class=${next && (!play.advice || next.best === action) ? 'primary' : ''} @click=${() => next && act(action)}>
    ${t(watchText.actions[action])}${next && play.advice ? html`<small>${decimal(next.values[action])}</small>` : nothing}</button>`;
  const replay = () => context.update({}, { step: play.played.length + 1, play: true });
  const advise = () => context.update({ advice: String(!play.advice) }, { step: 'keep' });
  return html`<div class="choices">${ACTIONS.map(choice)}</div>
    <div class="row small">
      <button type="button" aria-pressed=${play.advice} @click=${advise}>${t(watchText.advice)}</button>
      <button type="button" @click=${next ? () => finish(step) : replay}>${t(next ? watchText.finish : watchText.replay)}</button>
      <button type="button" @click=${() => context.update({ actions: undefined, seed: String(seed + 1n) })}>${t(watchText.again)}</button>
    </div>`;
}

function comparison({ value, neverPeekValue, firstHintValue }: WatchResult, { t }: View) {
  return html`<p class="headline">${t(watchText.headline(value))}</p>
    <p>${t(watchText.neverPeek(neverPeekValue))}<br>${t(watchText.firstHint(firstHintValue))}</p>`;
}

const setting = (label: Phrase, initial: string, advanced = false) => realField({ label, initial, advanced });

export const scene = defineScene({
  fields: withGameFields({
    seat: targetField(watchText.seat),
    dropChance: setting(watchText.dropChance, '0.15'),
    hintChance: setting(watchText.hintChance, '0.8'),
    falseAlarm: setting(watchText.falseAlarm, '0.2'),
    peekCost: setting(watchText.peekCost, '0.15'),
    horizon: integerField({ label: watchText.horizon, initial: '12' }),
    tick: setting(watchText.tick, '0.5', true),
    falseStartCost: setting(watchText.falseStartCost, '0.5', true),
    missCost: setting(watchText.missCost, '1', true),
    seed: seedField,
    actions: actionsField,
    advice: unlisted(flagField({ label: watchText.advice, initial: 'false' })),
  }),
  styles: gameStyles,
  presets: [
    { name: watchText.presets.noisy, params: {} },
    { name: watchText.presets.trusty, params: { hintChance: '0.9', falseAlarm: '0.02' } },
    { name: watchText.presets.silent, params: { hintChance: '0', falseAlarm: '0' } },
  ],

  async open(values, context) {
    const { handkerchief } = context.lab;
    const { tick, horizon, dropChance, hintChance, falseAlarm, peekCost, falseStartCost, missCost, seed } = values;
    const game = gameOf(values);
    const seat =
      values.seat ?? highest((await handkerchief.analyze(game)).targets, (each) => each.criticalReaction)[0].seat;
    const args = {
      ...game,
      seat,
      tick,
      horizon,
      dropChance,
      hintChance,
      falseAlarm,
      peekCost,
      falseStartCost,
      missCost,
    };
    const answer = await handkerchief.watch(args);
    const ticks = await handkerchief.watchPlay({ ...args, seed, actions: values.actions, finish: false });
    const chase = await handkerchief.chase({ ...game, seat });
    const play = new Play(
      { circle: new Circle(game), chase, seat, tick, horizon: Number(horizon), ticks },
      values.advice,
    );

    const finish = (step: number) =>
      context.attempt(async () => {
        const whole = await handkerchief.watchPlay({
          ...args,
          seed,
          actions: values.actions.slice(0, step),
          finish: true,
        });
        context.update(
          { actions: whole.map(({ action }) => action).join(',') },
          { step: step + 1, animate: true, play: true },
        );
      });
    const save = () =>
      context.attempt(async () => download('watch.pomdp', await handkerchief.exportPomdp(args), 'text/plain'));
    const charts = {
      en: ticks.map((each) => beliefChart(each, 'en')),
      zh: ticks.map((each) => beliefChart(each, 'zh')),
    };
    const [real, alarm] = [dropChance * hintChance, (1 - dropChance) * falseAlarm];
    const hinted = `${dropChance} × ${hintChance}`;
    const bayes = `${hinted} / (${hinted} + ${decimal(1 - dropChance, 6)} × ${falseAlarm})${real + alarm > 0 ? ` = ${percent(real / (real + alarm))}` : ''}`;

    return {
      answer,
      lastStep: play.lastStep,
      note: watchText.note(answer.catchableAges),
      height: (width) => Math.min(1.05 * width, 440),
      frame: (step) => play.frame(step),
      actions: (view) => buttons(play, context, finish, seed, view),
      chart: (view) => (values.advice && play.pending(view.step) ? chart(charts[view.lang][view.step], view) : nothing),
      result: (view) => html`${comparison(answer, view)}
        <div class="row"><button type="button" @click=${save}>${view.t(watchText.exportPomdp)}</button></div>`,
      explain: ({ t }) => html`<p>${t(watchText.explain)}</p><p class="formula">${t(watchText.bayes)} = ${bayes}</p>
        <p>${t(watchText.explainSolver(answer.policy.length))}</p>`,
      table: tableOf(watchText.head, ticks.length, (index) => {
        const each = ticks[index];
        return [
          index + 1,
          droppedChance(each),
          watchText.actions[each.best],
          each.action ? eventOf(each) : '',
          each.reward,
        ];
      }),
    };
  },
});
