import { html } from 'lit/html.js';
import type { Verdict } from '../../../engine/balls/api.js';
import { readJudgeInput } from '../../../engine/balls/judge-input.js';
import { readable, sentences } from '../../../i18n/phrase.js';
import { defineScene, tableOf } from '../../scene.js';
import { areaField } from '../../text-box.js';
import { gameFields, ruleOf } from '../shared/game-fields.js';
import { gameText, outcomes, takeList, verdictNames } from '../shared/game-text.js';
import { judgePresets } from '../shared/presets.js';
import styles from '../shared/styles.css';
import { badge, whoWins } from '../shared/verdicts.js';
import { drawPiles, pilesHeight } from './picture.js';
import { judgeText } from './text.js';

function largestOf(piles: bigint[]): bigint {
  let largest = 0n;
  for (const pile of piles) if (pile > largest) largest = pile;
  return largest;
}

export const scene = defineScene({
  fields: {
    input: areaField({ label: judgeText.input, hint: judgeText.inputHint, initial: '1 2 3\n1 2 3 4 5', rows: 3 }),
    scoring: gameFields.scoring,
  },
  presets: judgePresets,
  styles,
  async open({ input, scoring }, { lab, go }) {
    const answer = await lab.balls.judge({ input, scoring });
    const verdicts = answer.split(' ') as Verdict[];
    const { moves, piles } = readJudgeInput(input);
    const last = piles.length - 1;
    const rules = await lab.balls.rules({ moves, scoring });
    const largest = largestOf(piles);
    const describe = (index: number) =>
      sentences(gameText.outcomeAt(piles[index], outcomes[verdicts[index]]), index === last && judgeText.choose);

    return {
      answer,
      lastStep: piles.length,
      firstShown: piles.length,
      note: ruleOf(scoring, rules),
      height: (width) => pilesHeight(piles.length, width),
      frame: (step) => ({
        caption: step === 0 ? judgeText.opening(piles.length) : describe(step - 1),
        duration: 0,
        rest: 800,
        draw: (surface) => drawPiles(surface, piles, verdicts, step),
      }),
      pick: (id) => go('solve', { moves: moves.join(), n: String(piles[id]) }),
      result: ({ t }) => html`<p class="small muted">${t(judgeText.output)} (${t(gameText.key)})</p>
        <div class="scrolls judge-output" tabindex="0" role="group" aria-label=${t(judgeText.output)}>${answer}</div>`,
      explain: ({ t, step }) => {
        const index = Math.max(0, step - 1);
        return html`<p>${t(judgeText.how(takeList(rules.moves), largest))}</p>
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
