import type { Phrase } from '../../i18n/phrase.js';
import type { Context, Params, Run, Scene } from '../scene.js';

/** The parts of a run that show a case without changing it. */
export type Showing = Pick<Run, 'answer' | 'lastStep' | 'frame' | 'height' | 'note' | 'table' | 'code'>;

/** Opens another scene of the puzzle on these fields, to use its picture. */
export async function borrow(from: Promise<{ scene: Scene }>, given: Params, context: Context): Promise<Showing> {
  const { scene } = await from;
  const fields = Object.entries(scene.fields);
  const params = Object.fromEntries(fields.map(([name, { initial }]) => [name, given[name] ?? initial]));
  const values = Object.fromEntries(fields.map(([name, field]) => [name, field.read(params[name], name)]));
  const { answer, lastStep, frame, height, note, table, code } = await scene.open(values, { ...context, params });
  return { answer, lastStep, frame, height, note, table, code };
}

/** For a picture whose own opening caption invites clicks that a borrowed one does not take. */
export function withOpening(showing: Showing, caption: Phrase): Showing {
  return { ...showing, frame: async (step) => ({ ...(await showing.frame(step)), ...(step === 0 && { caption }) }) };
}

/** On a phone the picture lies below the button that sets it going. */
export function revealPicture({ currentTarget }: Event): void {
  const root = (currentTarget as Element).getRootNode() as ShadowRoot;
  root.querySelector('.picture')?.scrollIntoView({ block: 'nearest' });
}
