// A canvas for Node, which writes down what it is told.
import type { Look } from '../../web/stage/colors.js';
import { Surface } from '../../web/stage/surface.js';

const LETTER_WIDTH = 7;

/** Any method may be called on it, and any property set. */
function recorder(log: unknown[], target: object): object {
  return new Proxy(target, {
    get: (own, name) => (name in own ? Reflect.get(own, name) : (...values: unknown[]) => log.push([name, ...values])),
    set: (own, name, value) => log.push([name, value]) > 0 && Reflect.set(own, name, value),
  });
}

export class RecordedPath {
  constructor(outline?: string) {
    const log: unknown[] = [outline];
    // biome-ignore lint/correctness/noConstructorReturn: only a proxy can stand for all of Path2D's methods.
    return recorder(log, Object.assign(this, { toJSON: () => log }));
  }
}

export function recordedDrawing(width: number, height: number, draw: (surface: Surface) => void): string {
  const log: unknown[] = [];
  const measureText = (text: string) => ({ width: LETTER_WIDTH * text.length });
  const context = recorder(log, { globalAlpha: 1, measureText }) as CanvasRenderingContext2D;
  const look = { colors: {}, font: 'sans-serif', dark: false } as Look;
  draw(new Surface(context, { width, height, look, lang: 'en', concealed: false }));
  return JSON.stringify(log);
}
