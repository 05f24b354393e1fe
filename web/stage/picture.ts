import { html, nothing, render } from 'lit/html.js';
import type { Language } from '../i18n/phrase.js';
import { type Look, lookOf } from './colors.js';
import { afterPaint } from './paint-times.js';
import { freshSurface, type Point, type Spot, type Surface } from './surface.js';

export interface PictureContent {
  lang: Language;
  concealed: boolean;
  bare: boolean;
  description: string;
  height?(width: number): number;
  draw(surface: Surface): void;
  pick?(id: number): void;
  drag?(id: number, to: Point, surface: Surface): void;
}

/** With more spots than this, only the one in focus is a button; the rest are found by position. */
const MOST_BUTTONS = 150;
const TOUCH_RADIUS = 22;
const KEY_DRAG = 10;
const HEADINGS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function nearest(spots: Spot[], cost: (spot: Spot) => number): Spot | undefined {
  let [best, least]: [Spot | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const spot of spots) if (cost(spot) < least) [best, least] = [spot, cost(spot)];
  return best;
}

const boxStyle = ({ box }: Spot) => (box ? `width:${box.width}px;height:${box.height}px;border-radius:8px` : '');

/** A sharp canvas with real buttons over its spots, so that a keyboard and a screen reader can reach them. */
export class Picture {
  readonly node = Object.assign(document.createElement('div'), { className: 'picture' });
  readonly #canvas = this.node.appendChild(document.createElement('canvas'));
  readonly #buttons = this.node.appendChild(document.createElement('div'));
  readonly #resizes = new ResizeObserver(() => afterPaint(this, () => this.#fit()));
  #content?: PictureContent;
  #look?: Look;
  #surface?: Surface;
  #current = 0;
  #drag?: { id: number; from: Point; moved: boolean };

  constructor() {
    this.#canvas.setAttribute('role', 'img');
    this.#canvas.setAttribute('aria-hidden', 'true');
    this.node.addEventListener('click', (event) => this.#click(event));
    this.node.addEventListener('pointerdown', (event) => this.#press(event));
    this.node.addEventListener('pointermove', (event) => this.#move(event));
    this.node.addEventListener('keydown', (event) => this.#key(event));
    this.#resizes.observe(this.node);
  }

  get #spots(): Spot[] {
    return this.#content?.pick || this.#content?.drag ? (this.#surface?.spots ?? []) : [];
  }

  show(content: PictureContent): void {
    const isNewFigure = content.bare && content.description !== this.#content?.description;
    this.#content = content;
    this.#look = undefined;
    this.#canvas.removeAttribute('aria-hidden');
    this.#canvas.setAttribute('aria-label', content.description);
    if (isNewFigure) {
      // A scene's first drawing is its slowest, so in a lesson it shares no task with sizing the canvas.
      this.#clear(content);
      setTimeout(() => this.redraw());
    } else this.redraw();
  }

  redraw(): void {
    const content = this.#content;
    const surface = content && this.#clear(content);
    if (!surface) return;
    content.draw(surface);
    this.#placeButtons(content.lang);
  }

  dispose(): void {
    this.#resizes.disconnect();
    this.#content = undefined;
    // Browsers free a canvas's pixels late unless it is emptied.
    this.#canvas.width = 0;
  }

  /** Undefined while the picture is not laid out. */
  #clear({ lang, concealed, bare, height }: PictureContent): Surface | undefined {
    const width = this.node.clientWidth;
    if (width === 0) return undefined;
    this.node.style.setProperty('--wanted-height', `${Math.round(height?.(width) ?? width)}px`);
    this.#look ??= lookOf(this.node);
    const settings = { width, height: this.node.clientHeight, look: this.#look, lang, concealed, bare };
    this.#surface = freshSurface(this.#canvas, settings, devicePixelRatio);
    return this.#surface;
  }

  #fit(): void {
    const { clientWidth, clientHeight } = this.node;
    if (clientWidth !== this.#surface?.width || clientHeight !== this.#surface.height) this.redraw();
  }

  #placeButtons(lang: Language): void {
    const spots = this.#spots;
    if (this.#current >= spots.length) this.#current = 0;
    const current = spots[this.#current];
    const button = (spot: Spot) => html`<button type="button" class="spot ${spot.draggable ? 'draggable' : ''}"
      aria-label=${spot.label[lang]} aria-pressed=${spot.pressed ?? nothing} tabindex=${spot === current ? 0 : -1}
      .style=${`left:${spot.x}px;top:${spot.y}px;--radius:${spot.radius}px;${boxStyle(spot)}`}
      @focus=${() => {
        this.#current = spots.indexOf(spot);
      }}></button>`;
    render((spots.length > MOST_BUTTONS ? [current] : spots).map(button), this.#buttons);
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    // A slide deck may have scaled the page.
    const scale = this.node.clientWidth / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  #spotAt({ x, y }: Point): Spot | undefined {
    return nearest(this.#spots, (spot) => {
      const distance = Math.hypot(spot.x - x, spot.y - y);
      const { width = 0, height = 0 } = spot.box ?? {};
      if (2 * Math.abs(spot.x - x) < width && 2 * Math.abs(spot.y - y) < height) return 0;
      return distance <= Math.max(spot.radius, TOUCH_RADIUS) ? distance : Number.POSITIVE_INFINITY;
    });
  }

  #click(event: MouseEvent): void {
    const dragged = this.#drag?.moved;
    this.#drag = undefined;
    const byKeyboard = event.detail === 0;
    const index = [...this.#buttons.children].indexOf(event.target as Element);
    const pressed = this.#spots[this.#spots.length > MOST_BUTTONS ? this.#current : index];
    const spot = byKeyboard ? pressed : this.#spotAt(this.#pointOf(event));
    if (spot && (byKeyboard || !dragged)) this.#content?.pick?.(spot.id);
  }

  #press(event: PointerEvent): void {
    const from = this.#pointOf(event);
    const spot = this.#spotAt(from);
    this.#drag = spot?.draggable ? { id: spot.id, from, moved: false } : undefined;
    if (this.#drag) this.node.setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent): void {
    const to = this.#pointOf(event);
    if (!this.#drag || !this.node.hasPointerCapture(event.pointerId)) {
      this.node.classList.toggle('pointing', this.#spotAt(to) !== undefined);
      return;
    }
    this.#drag.moved ||= Math.hypot(to.x - this.#drag.from.x, to.y - this.#drag.from.y) > 5;
    if (this.#drag.moved && this.#surface) this.#content?.drag?.(this.#drag.id, to, this.#surface);
  }

  /** Left and right go through the spots in order, up and down by position. With Shift they drag. */
  #key(event: KeyboardEvent): void {
    const [heading, spots] = [HEADINGS[event.key], this.#spots];
    const from = spots[this.#current];
    if (!heading || !from || !this.#surface || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.shiftKey && from.draggable) {
      const to = { x: from.x + KEY_DRAG * heading.x, y: from.y + KEY_DRAG * heading.y };
      this.#content?.drag?.(from.id, to, this.#surface);
      return;
    }
    const ahead = spots.filter((spot) => (spot.y - from.y) * heading.y > 1);
    const next = heading.x
      ? spots[(this.#current + heading.x + spots.length) % spots.length]
      : (nearest(ahead, (spot) => Math.hypot(2 * (spot.x - from.x), spot.y - from.y)) ?? from);
    this.#current = spots.indexOf(next);
    this.redraw();
    this.#buttons.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }
}
