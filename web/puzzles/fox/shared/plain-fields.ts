// The fields of the scenes whose step cannot change.
import { invalid } from '../../../engine/lab-error.js';
import { readInteger, tidy } from '../../../engine/text/numbers.js';
import { integerField } from '../../fields.js';
import type { Field } from '../../scene.js';
import { conventionFields } from './convention.js';
import { firstHoleField, holesField, isFormula, startField } from './fields.js';
import { fieldText as text } from './fields-text.js';
import { labelled } from './wording.js';

const FIXED_STEP_ONLY = {
  en: 'Here m is one whole number. A step that changes can be tried in the first scene under Explore.',
  zh: '这里的 m 只能是一个整数。每轮变化的步长，请到“探索”的第一个场景里试。',
};

/** The refusal says where a step can change. */
export function refuseChangingStep(typed: string, name: string): string {
  const isList = /^\d+([,;] ?\d\d?\b)+/.test(tidy(typed));
  if (isList || isFormula(typed)) throw invalid(name, FIXED_STEP_ONLY);
  return typed;
}

export const stepField = (initial: string): Field<bigint> => ({
  ...integerField({ ...labelled(text, 'm'), shared: true, initial }),
  read: (typed, name) => readInteger(refuseChangingStep(typed, name), name),
});

/** One clockwise fox with a fixed step. */
export const plainFields = (n: string, m: string) => ({
  n: holesField(n),
  m: stepField(m),
  start: startField,
  firstHole: firstHoleField,
  ...conventionFields,
});
