import { choiceField, integerField } from '../../fields.js';
import { type Control, defineScene, type Params } from '../../scene.js';
import { Convention, conventionFields, wordingFields } from '../shared/convention.js';
import { holesField } from '../shared/fields.js';
import { stepField } from '../shared/plain-fields.js';
import { wordingIn } from '../shared/wording.js';
import { binary } from './binary.js';
import { map } from './map.js';
import { plot } from './plot.js';
import { renumber } from './renumber.js';
import { patternText as text } from './text.js';

const patterns = { plot, map, binary, renumber };

const onlyFor =
  (...names: (keyof typeof patterns)[]) =>
  ({ pattern }: Params) =>
    names.some((name) => name === pattern.toLowerCase());

const patternIn = (choices: typeof text.patterns) =>
  choiceField({ label: text.pattern, initial: 'plot', choices, wide: true });

export const scene = defineScene({
  fields: {
    pattern: {
      ...patternIn(text.patterns),
      input: (control: Control) => patternIn(text.as(wordingIn(control.context.entered())).patterns).input?.(control),
    },
    n: holesField('41'),
    m: { ...stepField('3'), when: onlyFor('plot', 'renumber') },
    mMax: integerField({ label: text.mMax, initial: '30', when: onlyFor('map') }),
    ...wordingFields,
    ...conventionFields,
  },
  presets: [
    { name: text.presets.plot, params: {} },
    { name: text.presets.saw, params: { n: '128', m: '2' } },
    { name: text.presets.long, params: { n: '1000', m: '7' } },
    { name: text.presets.map, params: { pattern: 'map', n: '60', mMax: '40' } },
    { name: text.presets.binary, params: { pattern: 'binary' } },
    { name: text.presets.renumber, params: { pattern: 'renumber', n: '8' } },
  ],
  open: (values, context) => patterns[values.pattern](values, new Convention(values), context),
});
