import { checkText, foxCheckText as text } from '../../i18n/teaching/check.js';
import { choiceField } from '../fields.js';
import { defineScene } from '../scene.js';
import { checkLayout, checkRun, mistakePreset, pastedFields } from '../teaching/checking.js';
import { foxEvidence } from './evidence.js';

export const scene = defineScene({
  fields: {
    question: choiceField({ label: checkText.question, initial: 'auto', choices: text.questions, wide: true }),
    ...pastedFields('41 3', '30', text.inputHint),
  },
  presets: [
    mistakePreset('zeroBased', {}),
    mistakePreset('skipAsCount', { input: 'n=7, skip 2', output: '2 4 6 1 5 3 7' }),
    mistakePreset('nextHole', { input: '7 3', output: '4 7 3 1 6 2 5' }),
    mistakePreset('moduloN', { input: '10 17', output: '9' }),
    mistakePreset('shrinkingPositions', { input: '5 3', output: '3 1 3 1 1' }),
    mistakePreset('inverse', { input: '5 3', output: '2 4 1 5 3' }),
    mistakePreset('holesClose', { question: 'safe', input: '6 2', output: '5' }),
    mistakePreset('overflow', { input: '3 2147483647', output: '-1' }),
    { name: checkText.aRightOne, params: { input: '10 3', output: '3->6->9->2->7->1->8->5->10->4' } },
  ],
  ...checkLayout,
  async open({ question: asked, input, output }, context) {
    const marking = await context.lab.fox.check({ input, output, question: asked === 'auto' ? undefined : asked });
    const { question } = marking;
    // The smallest input's order can be one hole long, and would then be taken for a survivor.
    return checkRun(
      marking,
      await foxEvidence(input, question, context, marking),
      context,
      question === 'order' ? { question } : {},
    );
  },
});
