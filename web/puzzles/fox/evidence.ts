import type { SearchResult } from '../../engine/fox/api.js';
import { readHunts } from '../../engine/fox/check-input.js';
import type { FoxQuestion } from '../../engine/marking-api.js';
import type { Context } from '../scene.js';
import { borrow } from '../teaching/borrow.js';
import { caseAt, type Evidence } from '../teaching/checking.js';
import type { Marked } from '../teaching/findings.js';

/** The hunt in a pasted input, at the step that settles the first difference. */
export async function foxEvidence(
  input: string,
  question: FoxQuestion,
  context: Context,
  marking?: Marked,
): Promise<Evidence> {
  const hunts = readHunts(input);
  const { n, m, start, growth } = marking ? caseAt(hunts, marking) : hunts[0];
  const params = { n: String(n), m: String(m), ...(start > 1n && { start: String(start) }), growth: String(growth) };
  const isOpen = question === 'safe';
  const showing = await borrow(isOpen ? import('./search.js') : import('./hunt.js'), params, context);
  const difference = marking?.difference;
  let step = showing.lastStep;
  if (question === 'order' && difference) step = Math.min(step, difference.position);
  // A hole that was wrongly called safe has a turn on which it is checked.
  if (isOpen) step = (showing.answer as SearchResult).firstCheck[Number(difference?.given) - 1] || step;
  return { showing, step, home: { scene: isOpen ? 'search' : 'hunt', params, step } };
}
