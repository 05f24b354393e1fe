import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { CallOptions } from '../../engine/types.js';
import type { Run } from '../../puzzles/scene.js';
import { USUAL_TIMING } from '../../stage/player.js';
import { breathe } from './pace.js';
import type { Snapshot } from './snapshot.js';

const FRAME_MS = 80;
const MOST_FRAMES_PER_STEP = 60;
const FINAL_REST_MS = 2000;

export async function gifOf(run: Run, snapshot: Snapshot, from: number, to: number, options: CallOptions) {
  const gif = GIFEncoder();
  for (let step = from; step <= to; step++) {
    const frame = await run.frame(step);
    const { duration = USUAL_TIMING.duration, rest = USUAL_TIMING.rest } = frame;
    const count = step === from ? 1 : Math.max(1, Math.min(MOST_FRAMES_PER_STEP, Math.round(duration / FRAME_MS)));
    for (let index = 1; index <= count; index++) {
      const { width, height, data } = pixels(snapshot.draw(frame, index / count));
      const palette = quantize(data, 256, { format: 'rgb444' });
      const pause = index < count ? 0 : step === to ? FINAL_REST_MS : rest;
      gif.writeFrame(applyPalette(data, palette, 'rgb444'), width, height, {
        palette,
        delay: duration / count + pause,
      });
      await breathe((step - from + index / count) / (to - from + 1), options);
    }
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}

function pixels(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
