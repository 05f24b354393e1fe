import { html } from 'lit/html.js';
import { integer, oneOf } from '../../../engine/checks.js';
import { sceneLimits } from '../../../engine/fox/scene-limits.js';
import { type MistakeId, mistakeText } from '../../../i18n/mistakes/index.js';
import { choiceField, countField, textField, unlisted } from '../../fields.js';
import { type Context, defineScene, type Params, type Preset, type View } from '../../scene.js';
import { wordingFields } from '../shared/convention.js';
import { startField } from '../shared/fields.js';
import { fieldText } from '../shared/fields-text.js';
import { refuseChangingStep } from '../shared/plain-fields.js';
import type { Wording } from '../shared/wording.js';
import actionStyles from './actions.css';
import { faultsOf } from './faults.js';

import operationStyles from './operations.css';
import { countOperations, operationsTable } from './operations.js';
import { actions, type Breakage, breakageReport, printout } from './panels.js';
import { Showing } from './showing.js';
import { operationsText, structureText as text } from './text.js';
import type { Program } from './tracer.js';

const reworded = (name: 'n' | 'm' | 'start') => ({
  shared: true,
  label: fieldText.as('people')[name],
  reword: ({ wording }: Params) => ({ label: fieldText.as(wording as Wording)?.[name] }),
});

const stepField = countField({ ...reworded('m'), initial: '3', limit: sceneLimits.structureStep });

/** A link names a mistake as `fox.check` does. */
async function breakageOf(program: Program, mistake: string, { lab }: Context): Promise<Breakage | undefined> {
  const faults = faultsOf(program.structure);
  oneOf(['none', ...faults.map((each) => each.mistake)])(mistake, 'mistake');
  const fault = faults.find((each) => each.mistake === mistake);
  if (!fault) return undefined;
  const { printed } = await lab.fox.outlineOf(program);
  const smallest = await lab.fox.smallestFailure({ structure: program.structure, mistake });
  return { fault, right: [...printed], smallest };
}

const broken = (structure: Program['structure'], mistake: MistakeId, params: Params = {}): Preset => ({
  name: mistakeText[mistake].name,
  params: { structure, mistake, ...params },
});

export const scene = defineScene({
  fields: {
    n: countField({ ...reworded('n'), initial: '7', limit: sceneLimits.structureHoles }),
    m: { ...stepField, read: (typed: string, name: string) => stepField.read(refuseChangingStep(typed, name), name) },
    start: { ...startField, ...reworded('start') },
    structure: choiceField({
      label: text.structure,
      initial: 'list',
      choices: text.names,
      advanced: true,
      clears: ['mistake'],
    }),
    mistake: unlisted(textField({ label: text.breakIt, initial: 'none' })),
    wording: { ...wordingFields.wording, initial: 'people', advanced: true },
  },
  presets: [
    ...Object.entries(text.names).map(([structure, name]) => ({ name, params: { structure } })),
    broken('list', 'stepOne', { m: '1' }),
    broken('list', 'unclosed'),
    broken('shrinking', 'advancesAgain'),
    broken('shrinking', 'fixedModulus'),
  ],
  leads: ['ring', 'controls', 'caption', 'actions', 'form', 'code'],
  styles: actionStyles + operationStyles,
  async open({ n, m, start, structure, mistake, wording }, context) {
    const { lab } = context;
    const program = { structure, n, m, start: integer({ max: n })(start ?? 1, 'start') };
    const breakage = await breakageOf(program, mistake, context);
    const edited = { ...program, mistake: breakage?.fault.mistake };
    const outline = await lab.fox.outlineOf(edited);
    const recording = await lab.fox.recordingOf(edited);
    // Any right listing that prints the order gives it, with no other module to fetch.
    const order = [...(await lab.fox.outlineOf({ ...program, structure: 'shrinking' })).printed];
    const counts = await countOperations(n, m, context);
    const showing = new Showing({ program, fault: breakage?.fault, outline, recording, order });
    const race = () => context.go('race', { n: '10^5', m: String(m) });
    const comparison = (view: View) =>
      html`<p class="headline">${printout(outline, view)}</p>${operationsTable(counts, view.t, structure)}
        <div class="row small"><button type="button" @click=${race}>${view.t(operationsText.race)}</button></div>`;
    return {
      answer: {
        printed: [...outline.printed],
        crashes: outline.ending !== 'finished',
        lines: outline.lastStep + 1,
        departure: outline.departure ?? null,
        smallest: breakage?.smallest ? { n: breakage.smallest.n, m: breakage.smallest.m } : null,
      },
      lastStep: outline.lastStep,
      firstShown: outline.departure ?? outline.ready,
      height: showing.replay.height,
      frame: (step) => showing.frame(step, wording),
      actions: actions(program, outline, breakage, context),
      result: breakage ? (view) => breakageReport(breakage, outline, view) : comparison,
      explain: ({ t }) => html`<p>${t(text.ideas[structure])}</p>`,
      code: showing.code,
      table: showing.table,
    };
  },
});
