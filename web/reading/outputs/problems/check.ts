import { record, text } from '../../../engine/arguments.js';
import { limits } from '../../../engine/problems/limits.js';
import type { SceneLab } from '../../../engine/scene-lab.js';
import type { CallOptions } from '../../../engine/types.js';
import { pasted } from '../marking.js';
import { markAnswer } from './answer.js';
import { causesOf } from './causes.js';

const checkArguments = record({ problem: text(limits.problemCharacters), ...pasted });

export async function check(args: unknown, lab: SceneLab, options: CallOptions) {
  const { problem, input, ...rest } = checkArguments(args, '');
  const quietly = { signal: options.signal };
  const attempt = { problem, input, expected: await lab.problems.solve({ problem, input }, quietly), ...rest };
  const marking = await markAnswer(lab, attempt, options);
  const needsCause = (marking.verdict === 'wrong' || marking.verdict === 'crash') && marking.mistakes.length === 0;
  if (!needsCause) return marking;
  const observed = { given: marking.given, crash: marking.crash?.kind };
  const { mistakes, together, untested } = await causesOf(lab, attempt, observed, quietly);
  return { ...marking, mistakes, together, untested };
}
