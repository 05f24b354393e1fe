import type { Language, Phrase } from '../i18n/phrase.js';
import type { Look, Role } from './colors.js';

export interface Point {
  x: number;
  y: number;
}

/** Something in the picture that can be chosen, by pointer or keyboard. */
export interface Spot extends Point {
  id: number;
  radius: number;
  /** For a spot that is a box around its centre, not a disc. */
  box?: { width: number; height: number };
  label: Phrase;
  draggable?: boolean;
  /** For a spot that toggles. */
  pressed?: boolean;
}

/** A role, or any CSS colour for parts of a figure. */
export type Color = Role | (string & {});

export interface Paint {
  fill?: Color;
  stroke?: Color;
  width?: number;
  dash?: number[];
  alpha?: number;
}

export interface Lettering {
  size?: number;
  color?: Color;
  bold?: boolean;
  align?: CanvasTextAlign;
  alpha?: number;
  /** Longer text is cut, with an ellipsis. */
  maxWidth?: number;
  /** An outline in the paper's colour, for text that lies over lines. */
  halo?: boolean;
}

export interface SurfaceSettings {
  width: number;
  height: number;
  look: Look;
  lang: Language;
  concealed: boolean;
  /** The run's note is not on show, so draw nothing that only it explains. */
  bare?: boolean;
}

/** A canvas for one drawing, measured in CSS pixels. */
export class Surface {
  readonly spots: Spot[] = [];
  readonly width: number;
  readonly height: number;
  readonly look: Look;
  /** Predict mode is waiting for the end: draw nothing that gives the answer away. */
  readonly concealed: boolean;
  readonly bare: boolean;
  /** The size of ordinary text, which grows with the picture so that a projector gets large labels. */
  readonly em: number;
  readonly #lang: Language;

  constructor(
    readonly context: CanvasRenderingContext2D,
    { width, height, look, lang, concealed, bare = false }: SurfaceSettings,
  ) {
    this.width = width;
    this.height = height;
    this.look = look;
    this.concealed = concealed;
    this.bare = bare;
    this.em = Math.max(12, Math.min(width, height) / 32);
    this.#lang = lang;
  }

  color(color: Color): string {
    return this.look.colors[color as Role] ?? color;
  }

  /** Fills and strokes the path that `trace` makes, or a ready one. */
  shape(trace: Path2D | ((path: CanvasPath) => void), { fill, stroke, width = 1.5, dash, alpha = 1 }: Paint): void {
    const { context } = this;
    const path = trace instanceof Path2D ? trace : new Path2D();
    if (typeof trace === 'function') trace(path);
    const outerAlpha = context.globalAlpha;
    context.globalAlpha *= alpha;
    if (fill) {
      context.fillStyle = this.color(fill);
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = this.color(stroke);
      context.lineWidth = width;
      if (dash) context.setLineDash(dash);
      context.stroke(path);
      if (dash) context.setLineDash([]);
    }
    context.globalAlpha = outerAlpha;
  }

  disc({ x, y }: Point, radius: number, paint: Paint): void {
    this.shape((path) => path.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI), paint);
  }

  /** From its top left corner. */
  box({ x, y }: Point, width: number, height: number, paint: Paint & { corner?: number }): void {
    this.shape((path) => path.roundRect(x, y, width, height, Math.max(0, paint.corner ?? 0)), paint);
  }

  line(points: readonly Point[], paint: Paint): void {
    this.shape((path) => {
      for (const { x, y } of points) path.lineTo(x, y);
    }, paint);
  }

  /** A line with a head at its last point. */
  arrow(points: readonly Point[], paint: Paint): void {
    if (points.length < 2) return;
    const [from, tip] = points.slice(-2);
    const heading = Math.atan2(tip.y - from.y, tip.x - from.x);
    const length = 5 + 2 * (paint.width ?? 1.5);
    const barb = (turn: number) => ({
      x: tip.x - length * Math.cos(heading + turn),
      y: tip.y - length * Math.sin(heading + turn),
    });
    this.line(points, paint);
    this.line([barb(0.5), tip, barb(-0.5)], { ...paint, dash: [] });
  }

  /** Draws with the origin at `at`, scaled and perhaps mirrored: for figures drawn in their own units. */
  placed(at: Point, scale: number, draw: () => void, { mirrored = false, alpha = 1, angle = 0 } = {}): void {
    this.context.save();
    this.context.globalAlpha *= alpha;
    this.context.translate(at.x, at.y);
    this.context.rotate(angle);
    this.context.scale(mirrored ? -scale : scale, scale);
    draw();
    this.context.restore();
  }

  textWidth(text: string | Phrase, lettering: Lettering = {}): number {
    const shown = this.#prepare(text, lettering);
    return this.context.measureText(shown).width;
  }

  /** One line of text, centred on `at` unless aligned otherwise. */
  text(text: string | Phrase, at: Point, lettering: Lettering = {}): void {
    const { context } = this;
    const shown = this.#prepare(text, lettering);
    const outerAlpha = context.globalAlpha;
    context.globalAlpha *= lettering.alpha ?? 1;
    context.textAlign = lettering.align ?? 'center';
    if (lettering.halo) {
      context.strokeStyle = this.color('paper');
      context.lineWidth = 4;
      context.strokeText(shown, at.x, at.y);
    }
    context.fillStyle = this.color(lettering.color ?? 'ink');
    context.fillText(shown, at.x, at.y);
    context.globalAlpha = outerAlpha;
  }

  spot(spot: Spot): void {
    this.spots.push(spot);
  }

  #prepare(text: string | Phrase, { size = this.em, bold, maxWidth }: Lettering): string {
    const whole = typeof text === 'string' ? text : text[this.#lang];
    this.context.font = `${bold ? 700 : 400} ${size}px ${this.look.font}`;
    if (maxWidth === undefined || this.context.measureText(whole).width <= maxWidth) return whole;
    const letters = [...whole.slice(0, Math.ceil((4 * maxWidth) / size) + 2)];
    do letters.pop();
    while (letters.length > 1 && this.context.measureText(`${letters.join('')}…`).width > maxWidth);
    return `${letters.join('')}…`;
  }
}

/** Sizes a canvas for a pixel ratio, clears it to the paper's colour and returns its surface. */
export function freshSurface(canvas: HTMLCanvasElement, settings: SurfaceSettings, pixelRatio: number): Surface {
  const [width, height] = [settings.width, settings.height].map((size) => Math.max(1, Math.round(size * pixelRatio)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(width / settings.width, 0, 0, height / settings.height, 0, 0);
  Object.assign(context, { globalAlpha: 1, lineCap: 'round', lineJoin: 'round', textBaseline: 'middle' });
  context.clearRect(0, 0, settings.width, settings.height);
  const surface = new Surface(context, settings);
  context.fillStyle = surface.color('paper');
  context.fillRect(0, 0, settings.width, settings.height);
  return surface;
}
