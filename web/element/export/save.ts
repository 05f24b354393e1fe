import type { CallOptions } from '../../engine/types.js';
import type { View } from '../../puzzles/scene.js';
import type { Look } from '../../stage/colors.js';
import { download } from '../../stage/download.js';
import type { Session } from '../session.js';
import { csvOf } from './csv.js';
import { gifOf } from './gif.js';
import { EXPORT_LIMITS } from './limits.js';
import { Snapshot } from './snapshot.js';

export type Format = 'png' | 'gif' | 'csv';

/** Downloads the scene on show. */
export async function save(format: Format, { solved, player }: Session, view: View, look: Look, options: CallOptions) {
  if (!solved || !player.shown) return;
  const { run, choice } = solved;
  const { frame, step } = player.shown;
  const settings = { look, lang: view.lang, concealed: view.concealed };
  const makers = {
    csv: () => run.table && csvOf(run.table, view.lang, options),
    png() {
      const { canvas } = new Snapshot(run, { ...settings, width: 640 }, 2).draw(frame, view.progress);
      return new Promise<Blob | null>((made) => canvas.toBlob(made));
    },
    gif() {
      const from = Math.max(player.first, Math.min(step, player.last - EXPORT_LIMITS.gifSteps));
      const to = Math.min(player.last, from + EXPORT_LIMITS.gifSteps);
      return gifOf(run, new Snapshot(run, { ...settings, width: 520 }, 1), from, to, options);
    },
  };
  const file = await makers[format]();
  if (file) download(`ring-lab-${choice.puzzle}-${choice.name}.${format}`, file, file.type);
}
