// The segment diagram (线段图) of a textbook: the stretch between the two, straightened, and what each runs along it.
import { decimal, type Phrase } from '../../../i18n/phrase.js';
import { between, clamp, ease, mix } from '../../../stage/motion.js';
import type { Ring } from '../../../stage/ring.js';
import type { Point, Surface } from '../../../stage/surface.js';
import { splitForGraph } from '../shared/picture/graph.js';
import type { Area } from '../shared/picture/playground.js';
import { type Course, heightAt, type Instant, lapsTo, type Mover, moversOf, wayOf } from './course.js';

const POINTS_A_LAP = 48;
/** More laps than this are neither drawn one by one as they unroll, nor ticked off. */
const MOST_LAPS_SHOWN = 12;

class Diagram {
  readonly #em: number;
  readonly #movers: Mover[];
  /** The runner stands this far along the line from where they are on the track: the laps up to the last meeting. */
  readonly #laps: number;
  readonly #least: number;
  readonly #most: number;

  constructor(
    private readonly surface: Surface,
    private readonly area: Area,
    private readonly course: Course,
  ) {
    const last = course.meetings.at(-1);
    this.#em = clamp(Math.min(area.width / 20, area.height / 8), 12, 30);
    this.#movers = moversOf(course);
    this.#laps = last ? lapsTo(last, course) * course.track.length : 0;
    const ends = this.#movers.flatMap((mover) => [0, course.end].map((time) => this.#placeOf(mover, time)));
    [this.#least, this.#most] = [Math.min(...ends), Math.max(...ends)];
  }

  /** The stretch leaves the ring from the runner's end first. */
  drawUnrolling(ring: Ring, unrolled: number, alpha = 1): void {
    const { track } = this.course;
    const count = Math.ceil(POINTS_A_LAP * clamp(Math.abs(this.#gap) / track.length, 0.5, MOST_LAPS_SHOWN));
    const pointAt = (_: unknown, index: number) => {
      const share = index / count;
      const onRing = ring.at((wayOf(track) * share * this.#gap) / track.length);
      return between(onRing, this.#at(share * this.#gap), ease(clamp(1.5 * unrolled - 0.5 * (1 - share), 0, 1)));
    };
    this.surface.line(Array.from({ length: count + 1 }, pointAt), { stroke: 'third', width: 0.3 * this.#em, alpha });
  }

  drawLine(): void {
    const { surface } = this;
    const { length } = this.course.track;
    surface.line([this.#at(this.#least), this.#at(this.#most)], { stroke: 'line', width: 2 });
    const laps = Math.floor(Math.abs(this.#gap) / length);
    for (let lap = 1; lap <= laps && laps <= MOST_LAPS_SHOWN; lap++) {
      const place = this.#gap - Math.sign(this.#gap) * lap * length;
      surface.line([this.#at(place, -0.4), this.#at(place, 0.4)], { stroke: 'ink' });
    }
  }

  drawGap(): void {
    const { track, text, units, unknown } = this.course;
    const isAsked = this.surface.concealed && (unknown === 'length' || unknown === 'lead');
    const distance = text.measured(isAsked ? '?' : decimal(Math.abs(this.#gap)), units.length);
    const closed = track.direction === 'same' ? text.segments.toGain : text.segments.together;
    // The working measures what is to be closed from when the chaser sets off.
    const name = track.delay > 0 ? text.segments.atFirst : closed;
    for (const end of [0, this.#gap])
      this.surface.line([this.#at(end, -0.5), this.#at(end, 0.5)], { stroke: 'third', width: 2 });
    this.#label(name(distance), [0, this.#gap], 1.1, 'third');
  }

  /** The runner above the line, and the chaser below the gap's words. */
  drawRun(mover: Mover, { time, together }: Instant): void {
    const { surface, course } = this;
    const [from, to] = [0, time].map((at) => this.#placeOf(mover, at));
    const row = mover.lane < 0 ? -1.3 : 2.5;
    const [start, tip] = [this.#at(from, row), this.#at(to, row)];
    const way = Math.sign(wayOf(course.track) * mover.velocity);
    const paint = { stroke: mover.role, width: 0.22 * this.#em };
    surface.line([start, this.#at(from)], { stroke: mover.role, dash: [3, 4], alpha: 0.6 });
    if (from === to)
      surface.arrow([start, { x: start.x + 1.6 * way * this.#em, y: start.y }], { ...paint, width: 1.5 });
    else surface.arrow([start, tip], paint);
    surface.disc(start, 0.3 * this.#em, { fill: mover.role });
    const isOver = together && time === course.end;
    if (isOver)
      surface.line([tip, this.#at(to, mover.lane < 0 ? 0.4 : 1.8)], { stroke: 'good', dash: [3, 4], width: 2 });
    this.#label(this.#runText(mover, isOver && !surface.concealed), [from, to], row + 1.2 * mover.lane, mover.role);
  }

  get #gap(): number {
    return this.#placeOf(this.#movers[0], 0);
  }

  #runText({ name, role, velocity }: Mover, isWorkedOut: boolean): Phrase {
    const { text, units, meetings, unknown } = this.course;
    const meeting = meetings.at(-1);
    const isAsked = this.surface.concealed && unknown === 'chaserSpeed' && role === 'second';
    const speed = isAsked ? '?' : decimal(Math.abs(velocity));
    if (!isWorkedOut || !meeting) return text.segments.named(name, text.measured(speed, units.speed));
    const [time, distance] =
      role === 'first' ? [meeting.time, meeting.runnerDistance] : [meeting.running, meeting.chaserDistance];
    const isExact = [Math.abs(velocity), time.value, distance.value].every((each) => Number(decimal(each)) === each);
    const product = `${speed} × ${decimal(time.value)} ${isExact ? '=' : '≈'} ${decimal(distance.value)}`;
    return text.segments.named(name, text.measured(product, units.length));
  }

  #placeOf(mover: Mover, time: number): number {
    return heightAt(this.course.track, mover, time) + (mover.role === 'first' ? this.#laps : 0);
  }

  /** `row` is in lines of text below the line. */
  #at(place: number, row = 0): Point {
    const { x, y, width, height } = this.area;
    const share = (place - this.#least) / (this.#most - this.#least);
    return { x: mix(x + this.#em, x + width - this.#em, share), y: y + height / 2 + (row - 0.6) * this.#em };
  }

  /** Centred on its stretch, as far as the area's edges allow. */
  #label(words: Phrase, [from, to]: number[], row: number, color: string): void {
    const { surface, area } = this;
    const lettering = { size: this.#em, color, bold: true, halo: true, maxWidth: area.width - 8 };
    const half = surface.textWidth(words, lettering) / 2 + 4;
    const { x, y } = this.#at((from + to) / 2, row);
    surface.text(words, { x: clamp(x, area.x + half, area.x + area.width - half), y }, lettering);
  }
}

/** The ring's area and the diagram's, which is wide and low. */
export function splitForSegments(surface: Surface): Area[] {
  const { width, height } = surface;
  if (width > 1.3 * height) return splitForGraph(surface);
  return [
    { x: 0, y: 0, width, height: 0.62 * height },
    { x: 0, y: 0.62 * height, width, height: 0.38 * height },
  ];
}

export function drawSegments(surface: Surface, area: Area, ring: Ring, course: Course, instant: Instant): void {
  // Which stretch lies between the two may be the question.
  if (surface.concealed && instant.unrolled === 0) return;
  const diagram = new Diagram(surface, area, course);
  // Until the two set off, the ring keeps a trace of where the stretch was.
  if (instant.time === 0) diagram.drawUnrolling(ring, 0, 0.4);
  if (instant.unrolled === 1) diagram.drawLine();
  diagram.drawUnrolling(ring, instant.unrolled);
  if (instant.unrolled < 1) return;
  for (const mover of moversOf(course)) diagram.drawRun(mover, instant);
  diagram.drawGap();
}
