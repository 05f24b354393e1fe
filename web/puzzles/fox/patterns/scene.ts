import { patternText as text } from '../../../i18n/fox/patterns.js';
import { choiceField, integerField } from '../../fields.js';
import { defineScene, type Params } from '../../scene.js';
import { Convention, conventionFields } from '../convention.js';
import { holesField, stepField } from '../fields.js';
import { binary } from './binary.js';
import { map } from './map.js';
import { plot } from './plot.js';
import { renumber } from './renumber.js';

const patterns = { plot, map, binary, renumber };

const onlyFor =
  (...names: (keyof typeof patterns)[]) =>
  ({ pattern }: Params) =>
    names.some((name) => name === pattern.toLowerCase());

export const scene = defineScene({
  fields: {
    pattern: choiceField({ label: text.pattern, initial: 'plot', choices: text.patterns, wide: true }),
    n: holesField('41'),
    m: { ...stepField('3'), when: onlyFor('plot', 'renumber') },
    mMax: integerField({ label: text.mMax, initial: '30', when: onlyFor('map') }),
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
