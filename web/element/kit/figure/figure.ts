// A <ring-lab> as the author's elements see it: its results, and what they lay over it.
import { asLabError, invalid, type LabError } from '../../../engine/lab-error.js';
import { same } from '../../../i18n/phrase.js';
import type { Params } from '../../../puzzles/scene.js';
import type { Surface } from '../../../stage/surface.js';
import { clearedBy } from '../../keeping/changes.js';
import { readOptions } from '../../options.js';
import type { Overlay } from '../../overlay.js';
import type { Session } from '../../session.js';
import { sessions } from '../../sessions.js';
import { unset } from '../../settings.js';
import type { Solved } from '../../solved.js';
import { isAbort } from '../../work.js';
import { valueIn } from '../ask/replies.js';
import type { Highlight } from '../syntax.js';
import { mistakeText } from '../text.js';
import { Answers, isName, numberingShift } from './results.js';

export interface Ring extends Highlight {
  /** Drawn more boldly, while the reader points at its words. */
  stressed?: boolean;
  /** The reader's own choice. */
  dashed?: boolean;
}

/** What the elements ask of a figure in one round. */
interface Wishes extends Pick<Overlay, 'concealed' | 'locked' | 'held' | 'pick'> {
  caption?: string;
  rings: (Omit<Ring, 'spots'> & { ids: number[] })[];
}

function drawRings(surface: Surface, rings: Wishes['rings']): void {
  for (const { ids, color, stressed, dashed } of rings) {
    const wanted = new Set(ids);
    const width = stressed ? 5 : 3;
    const paints = [
      { fill: color, alpha: stressed ? 0.3 : 0.12 },
      { stroke: color, width, dash: dashed ? [4, 6] : [] },
    ];
    for (const spot of surface.spots.filter(({ id }) => wanted.has(id))) {
      const { x, y, box } = spot;
      for (const paint of paints) {
        if (!box) surface.disc(spot, spot.radius + width, paint);
        else
          surface.box({ x: x - box.width / 2, y: y - box.height / 2 }, box.width, box.height, { ...paint, corner: 8 });
      }
    }
  }
}

export class Figure {
  wishes: Wishes = { rings: [] };
  #granted = JSON.stringify([this.wishes, false]);
  #known?: { solved: Solved; answers?: Answers; error?: LabError };

  constructor(
    readonly element: HTMLElement,
    readonly session: Session,
    private readonly refresh: () => void,
  ) {}

  /** Those of the run on show, unless another is on its way or its fields were refused. */
  get answers(): Answers | undefined {
    const { session } = this;
    // Starting the engine is a task's work by itself.
    if (session.state === 'stopped') setTimeout(() => this.element.isConnected && session.start());
    const { solved } = session;
    if (!solved || session.opening || session.outOfDate) return undefined;
    if (this.#known?.solved !== solved) void this.#learn(solved);
    if (this.#known?.error) throw this.#known.error;
    return this.#known?.answers;
  }

  get concealed(): boolean {
    return !!this.wishes.concealed || this.session.prediction?.revealed === false;
  }

  /** Sets one field as the reader does. */
  enter(name: string, text: string): void {
    const { choice, keeper, options } = this.session;
    if (!choice) return;
    keeper.update({ ...clearedBy(choice.scene, [name]), [name]: text }, { step: options.step, play: options.autoplay });
  }

  /** Shows these settings and no others. Going one step on is shown as a motion. */
  direct(settings: Params): void {
    const { session } = this;
    const { step, stepFrom, autoplay } = readOptions(settings).options;
    const patch = { ...unset(Object.keys(session.settings)), ...settings };
    const isSameRun = Object.entries(patch).every(([name, text]) => name === 'step' || text === session.settings[name]);
    const animate = isSameRun && step === session.player.step + 1;
    session.keeper.interrupt();
    session.pause();
    session.change(patch, { step: step ?? (autoplay ? stepFrom : undefined), play: autoplay, animate });
  }

  /** A ring on a result waits while the answer is hidden, unless it is meant to tell. */
  ring({ spots, ...look }: Ring, tells = false): void {
    const { answers } = this;
    if (!answers) return;
    const { item } = valueIn(spots, answers);
    if (isName(spots) && answers.isResult(spots) && this.concealed && !tells) return;
    const ids = [item ?? []].flat().map((number) => Number(number) - numberingShift(answers.params));
    this.wishes.rings.push({ ...look, ids });
  }

  /** Ends a round: the figure takes what was wished, and is drawn again only if that is new. */
  grant(): void {
    const { session, wishes } = this;
    const { caption, rings, ...rest } = wishes;
    const granted = JSON.stringify([wishes, !!wishes.pick]);
    this.wishes = { rings: [] };
    const isNew = granted !== this.#granted || wishes.pick !== session.overlay.pick;
    if (!isNew) return;
    this.#granted = granted;
    session.overlay = { ...rest, caption: caption ? same(caption) : undefined, draw: (on) => drawRings(on, rings) };
    session.refresh();
  }

  async #learn(solved: Solved): Promise<void> {
    const known: { solved: Solved; answers?: Answers; error?: LabError } = { solved };
    this.#known = known;
    try {
      known.answers = await Answers.of(solved.choice, solved.params, solved.run);
    } catch (thrown) {
      if (!isAbort(thrown)) known.error = asLabError(thrown);
    }
    this.refresh();
  }
}

/** The figures that any element has asked for. */
export const figures = new Map<Element, Figure>();

/** Each card's figure, as its story has found it. */
export const cardFigures = new WeakMap<Element, HTMLElement | undefined>();

export function labWithId(near: Element, id: string): HTMLElement {
  const lab = (near.getRootNode() as Document).getElementById(id);
  if (lab?.localName !== 'ring-lab') throw invalid('for', mistakeText.noFigure(id));
  return lab;
}

export function figureOfLab(lab: HTMLElement, refresh: () => void): Figure {
  const figure = figures.get(lab) ?? new Figure(lab, sessions.get(lab) as Session, refresh);
  figures.set(lab, figure);
  return figure;
}

/** The figure named by `for`, on the element or on the question around it, or else that of its card. */
export function figureFor(element: Element, refresh: () => void): Figure | undefined {
  const id = element.getAttribute('for') ?? element.closest('ring-ask[for]')?.getAttribute('for');
  const lab = id ? labWithId(element, id.trim()) : cardFigures.get(element.closest('ring-card') ?? element);
  return lab && figureOfLab(lab, refresh);
}
