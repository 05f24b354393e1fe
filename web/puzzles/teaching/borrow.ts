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
