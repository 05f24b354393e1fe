import { html } from 'lit/html.js';
import type { Verdict } from '../../engine/balls/api.js';
import { readJudgeInput } from '../../engine/balls/judge-input.js';
import { gameText, outcomes, takeList, verdictNames } from '../../i18n/balls/game.js';
import { judgeText } from '../../i18n/balls/judge.js';
import { readable, sentences } from '../../i18n/phrase.js';
import type { Surface } from '../../stage/surface.js';
import { textField } from '../fields.js';
import { defineScene, tableOf } from '../scene.js';
import { cellAreas, drawCell } from './cells.js';
import { gameFields, ruleOf, sortedMoves } from './game-fields.js';
import { judgePresets } from './presets.js';
import styles from './styles.css';
import { badge, whoWins } from './verdicts.js';

const PAGE = 30;

export const scene = defineScene({
  fields: {
    input: textField({ label: judgeText.input, hint: judgeText.inputHint, initial: '1 2 3\n1 2 3 4 5', rows: 3 }),
    scoring: gameFields.scoring,
  },
  presets: judgePresets,
  styles,
  async open({ input, scoring }, { lab, go }) {
    const answer = await lab.balls.judge({ input, scoring });
    const verdicts = answer.split(' ') as Verdict[];
    const { moves, piles } = readJudgeInput(input);
    const last = piles.length - 1;
    const places = Math.min(PAGE, piles.length);
    const columnsFor = (width: number) => Math.min(places, width < 480 ? 6 : 10);
    let largest = 0n;
    for (const pile of piles) if (pile > largest) largest = pile;

    // Step k has answered k piles.
    const draw = (surface: Surface, step: number) => {
      const first = Math.floor(Math.max(0, step - 1) / PAGE) * PAGE;
      const areas = cellAreas(surface, places, columnsFor(surface.width), 0.05);
      for (const [offset, pile] of piles.slice(first, first + PAGE).entries()) {
        const id = first + offset;
        drawCell(surface, areas[offset], {
          id,
          pile,
          verdict: id < step ? verdicts[id] : undefined,
          current: id === step - 1,
        });
      }
    };
    const describe = (index: number) =>
      sentences(gameText.outcomeAt(piles[index], outcomes[verdicts[index]]), index === last && judgeText.choose);

    return {
      answer,
      lastStep: piles.length,
      firstShown: piles.length,
      note: ruleOf({ moves, scoring }),
      height: (width) =>
        Math.ceil(places / columnsFor(width)) * Math.min(130, Math.max(80, (1.2 * width) / columnsFor(width))),
      frame: (step) => ({
        caption: step === 0 ? judgeText.opening(piles.length) : describe(step - 1),
        duration: 0,
        rest: 800,
        draw: (surface) => draw(surface, step),
      }),
      pick: (id) => go('solve', { moves: moves.join(), n: String(piles[id]) }),
      result: ({ t }) => html`<p class="small muted">${t(judgeText.output)} (${t(gameText.key)})</p>
        <div class="scrolls judge-output" tabindex="0" role="group" aria-label=${t(judgeText.output)}>${answer}</div>`,
      explain: ({ t, step }) => {
        const index = Math.max(0, step - 1);
        return html`<p>${t(judgeText.how(takeList(sortedMoves(moves)), largest))}</p>
          <p class="formula">f(${readable(piles[index])}) = ${badge(verdicts[index])}</p>`;
      },
      table: tableOf([gameText.pile, gameText.verdict], piles.length, (index) => [
        piles[index],
        verdictNames[verdicts[index]],
      ]),
      question: whoWins(piles[last], verdicts[last]),
    };
  },
});
