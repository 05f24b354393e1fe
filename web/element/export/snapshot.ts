import type { Frame, Run } from '../../puzzles/scene.js';
import { freshSurface, type Surface, type SurfaceSettings } from '../../stage/surface.js';

const CAPTION_LINES = 3;

function wrap(surface: Surface, text: string, width: number): string[] {
  const lines = [''];
  // Chinese may break after any character, and its punctuation stays with the one before.
  for (const word of text.match(/\p{Script=Han}\p{P}*|[^\s\p{Script=Han}]+\s*|\s+/gu) ?? []) {
    const line = lines[lines.length - 1];
    if (line && lines.length < CAPTION_LINES && surface.textWidth(line + word) > width) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines;
}

/** Draws a run's frames with their note and caption, so that an exported picture explains itself. */
export class Snapshot {
  readonly canvas = document.createElement('canvas');
  readonly #picture = document.createElement('canvas');

  constructor(
    private readonly run: Run,
    private readonly settings: Omit<SurfaceSettings, 'height'>,
    private readonly pixelRatio: number,
  ) {
    this.canvas.getContext('2d', { willReadFrequently: true });
    this.#picture.getContext('2d', { willReadFrequently: true });
  }

  draw(frame: Frame, progress: number): CanvasRenderingContext2D {
    const { run, settings, pixelRatio } = this;
    const { width, lang } = settings;
    const height = Math.min(run.height?.(width) ?? width, width);
    frame.draw(freshSurface(this.#picture, { ...settings, height }, pixelRatio), progress);

    const leading = width / 22;
    const top = run.note ? 1.5 * leading : 0;
    const page = freshSurface(
      this.canvas,
      { ...settings, height: top + height + (CAPTION_LINES + 0.5) * leading },
      pixelRatio,
    );
    const maxWidth = width - 2 * leading;
    page.context.drawImage(this.#picture, 0, top, width, height);
    if (run.note) page.text(run.note, { x: width / 2, y: top / 2 }, { color: 'muted', size: 0.8 * page.em, maxWidth });
    for (const [row, line] of wrap(page, frame.caption[lang], maxWidth).entries()) {
      page.text(line.trim(), { x: width / 2, y: top + height + (row + 0.7) * leading }, { maxWidth });
    }
    return page.context;
  }
}
