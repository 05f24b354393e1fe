import { html } from 'lit/html.js';
import { gameText, outcomes, verdictNames } from '../../i18n/balls/game.js';
import { type Phrase, same, sentences } from '../../i18n/phrase.js';
import { searchNames, ballsCodeText as text } from '../../i18n/teaching/balls.js';
import { defineScene, tableOf } from '../scene.js';
import type { MomentIn } from '../teaching/lines.js';
import { CODE_LEADS, methodButtons, methodField, shortStack } from '../teaching/methods.js';
import { gameFields, sortedMoves } from './game-fields.js';
import { listings } from './listings.js';
import { drawSearch } from './search-picture.js';
import { type Call, pathTo, readTrace, type SearchTrace, verdictOf } from './search-trace.js';
import styles from './styles.css';
import { badge } from './verdicts.js';

const written = ({ pile, mine, theirs }: Call) => `search(${pile}, ${mine}, ${theirs})`;
const takeInto = ({ parent, pile }: Call) => (parent?.pile ?? pile) - pile;

/** A plain search never recalls, so it names no line that its listing lacks. */
function momentsAt({ events }: SearchTrace, step: number): MomentIn<'memo'>[] {
  const moment = (line: MomentIn<'memo'>['line'], call: Call, more = {}) => {
    const path = pathTo(call);
    const { pile, mine, theirs } = call;
    return {
      line,
      variables: { pile, mine, theirs, ...more },
      stack: shortStack(path.length, (at) => written(path[at])),
    };
  };
  const { kind, call } = events[step];
  const returned = events[step - 1]?.kind === 'enter' ? undefined : events[step - 1]?.call;
  const weighed = returned?.parent
    ? [moment('best', returned.parent, { take: takeInto(returned), value: 0 - returned.value })]
    : [];
  if (kind === 'leave') return [...weighed, moment('leave', call, { best: call.value })];
  const tried = call.parent ? [moment('try', call.parent, { take: takeInto(call) })] : [];
  return [...weighed, ...tried, moment(kind, call)];
}

function captionOf({ kind, call }: SearchTrace['events'][number]): Phrase {
  const verdict = verdictNames[verdictOf(call)];
  if (kind === 'leave') return text.leaves(call.pile, verdict);
  const said = {
    enter: text.enters(call.pile),
    stuck: text.stuck(verdict),
    recalled: text.recalled(call.pile, verdict),
  };
  return sentences(call.parent && text.takes(takeInto(call)), said[kind]);
}

export const scene = defineScene({
  fields: {
    moves: { ...gameFields.moves, shared: false },
    n: { ...gameFields.n, initial: '5', hint: text.pileHint, shared: false },
    method: methodField(searchNames, 'plain'),
  },
  presets: [
    { name: searchNames.plain, params: {} },
    { name: searchNames.memo, params: { method: 'memo', n: '7' } },
    { name: text.lanqiao, params: { method: 'memo', moves: '1,4,5', n: '15' } },
  ],
  leads: CODE_LEADS,
  styles,
  async open({ moves, n, method }, context) {
    const memoised = method === 'memo';
    const trace = readTrace(await context.lab.balls.traceSearch({ moves, n, memoised }));
    const answer = await context.lab.balls.solve({ moves, n });
    const { calls, events } = trace;
    return {
      answer,
      lastStep: events.length - 1,
      note: text.note,
      height: (width) => (memoised ? 1.3 * width : width),
      frame: (step) => ({
        caption: captionOf(events[step]),
        duration: 750,
        rest: 500,
        draw: (surface, progress) =>
          drawSearch(surface, trace, progress < 0.5 ? Math.max(0, step - 1) : step, memoised),
      }),
      code: {
        listing: async () => ({ ...listings[method], input: `${sortedMoves(moves).join(' ')}\n${n}` }),
        at: (step) => momentsAt(trace, step),
      },
      actions: methodButtons(searchNames, method, context),
      explain: ({ t }) => html`<p>${t(text.ideas[method])}</p>`,
      result: ({ t }) =>
        html`<p class="headline">${badge(answer.verdict)} ${t(outcomes[answer.verdict])}</p><p>${t(text.calls(calls.length))}</p>`,
      table: tableOf([same('#'), text.call, gameText.verdict, text.remembered], calls.length, (row) => [
        row + 1,
        written(calls[row]),
        verdictNames[verdictOf(calls[row])],
        calls[row].recalled ? '✓' : '',
      ]),
    };
  },
});
