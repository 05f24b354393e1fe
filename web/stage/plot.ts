import { html, render } from 'lit/html.js';
import uPlot from 'uplot';
import type { Language } from '../i18n/phrase.js';
import type { Axis, Chart, Series } from './chart-data.js';
import { type Look, lookOf } from './colors.js';
import { LABEL_GAP, spacedOut } from './labels.js';
import plotStyles from './plot.css';
import { adoptStyles } from './styles.js';

const WHOLE_STEPS = Array.from({ length: 19 }, (_, power) => [1, 2, 5].map((lead) => lead * 10 ** power)).flat();
const ruler = document.createElement('canvas').getContext('2d');

function tick(value: number): string {
  const size = Math.abs(value);
  return size >= 1e6 || (size > 0 && size < 1e-3)
    ? Number(value.toPrecision(3)).toExponential().replace('+', '')
    : String(Number(value.toPrecision(6)));
}

const labelOf = (axis: Axis | undefined, value: number | null) => (value === null ? '' : (axis?.format ?? tick)(value));

/** Of the widest label. */
function widthOf(labels: string[], { font }: Look): number {
  if (!ruler) return 0;
  ruler.font = `12px ${font}`;
  return labels.reduce((most, label) => Math.max(most, Math.ceil(ruler.measureText(label).width)), 0);
}

function axisOptions(axis: Axis | undefined, lang: Language, { colors, font }: Look): uPlot.Axis {
  return {
    label: axis?.label?.[lang],
    labelSize: 18,
    font: `12px ${font}`,
    labelFont: `12px ${font}`,
    stroke: colors.muted,
    grid: { stroke: colors.line, width: 0.5 },
    ticks: { show: false },
  };
}

function acrossOptions({ x, series }: Chart, xs: number[], lang: Language, look: Look): uPlot.Axis {
  const isNamed = x?.format && series.some(({ kind }) => kind === 'bars');
  const names = isNamed ? xs.map((value) => labelOf(x, value)) : undefined;
  return {
    ...axisOptions(x, lang, look),
    size: 26,
    ...(!x?.log && xs.every(Number.isInteger) && { incrs: WHOLE_STEPS }),
    // Named bars each get their name, where there is room.
    ...(names && { space: widthOf(names, look) + LABEL_GAP }),
    values: (plot, values) =>
      spacedOut(
        values.map((value) => labelOf(x, value)),
        (index) => plot.valToPos(values[index], 'x'),
        (label) => widthOf([label], look),
      ),
  };
}

/** Room for the last label, which is centred on the end of the axis. */
function overhangOf({ x, xs }: Chart, look: Look): number {
  const last = xs[xs.length - 1] ?? 1;
  const end = x?.range?.[1] ?? (x?.log ? 10 ** Math.ceil(Math.log10(last)) : last);
  return Math.ceil(widthOf([labelOf(x, end)], look) / 2) + LABEL_GAP;
}

function upOptions({ y }: Chart, lang: Language, look: Look): uPlot.Axis {
  return {
    ...axisOptions(y, lang, look),
    size: (_, labels) => widthOf(labels ?? [], look) + 2 * LABEL_GAP,
    values: (_, values) => values.map((value) => labelOf(y, value)),
  };
}

function seriesOptions(series: Series, all: Series[], { colors }: Look): uPlot.Series {
  const stroke = colors[series.color];
  if (series.kind === 'points') return { stroke, paths: () => null, points: { show: true, size: 7, fill: stroke } };
  if (series.kind !== 'bars') {
    return { stroke, width: 2, dash: series.kind === 'dashed' ? [8, 6] : [], points: { show: false } };
  }
  const bars = all.filter(({ kind }) => kind === 'bars');
  const align = bars.length === 2 ? (series === bars[0] ? -1 : 1) : 0;
  const paths = uPlot.paths.bars?.({ size: [align ? 0.4 : 0.7, 48], align });
  return { stroke, fill: stroke, width: 0, paths, points: { show: false } };
}

function scales({ xs, series, x, y }: Chart): uPlot.Scales {
  const bars = series.some(({ kind }) => kind === 'bars');
  const padded: [number, number] | undefined = bars ? [xs[0] - 0.6, xs[xs.length - 1] + 0.6] : undefined;
  const fromZero: uPlot.Range.Function = (_, least, most) => [Math.min(0, least), most > 0 ? most * 1.08 : 1];
  return {
    x: { time: false, distr: x?.log ? 3 : 1, range: x?.range ?? padded },
    y: { distr: y?.log ? 3 : 1, range: y?.range ?? (y?.log ? undefined : fromZero) },
  };
}

/** A uPlot chart with a title and a key. Loaded only when a scene shows one. */
export class Plot {
  readonly #area = document.createElement('div');
  readonly #marker = Object.assign(document.createElement('div'), { className: 'marker' });
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#replot()));
  #plot?: uPlot;
  #shown?: { chart: Chart; lang: Language; marker?: number };
  #plotted?: { chart: Chart; settings: string };

  constructor(private readonly node: HTMLElement) {
    this.#area.setAttribute('role', 'img');
    this.#resizes.observe(node);
  }

  show(chart: Chart, lang: Language, marker?: number): void {
    this.#shown = { chart, lang, marker };
    this.#replot();
  }

  dispose(): void {
    this.#shown = undefined;
    this.#resizes.disconnect();
    this.#plot?.destroy();
  }

  #replot(): void {
    const width = this.node.clientWidth;
    if (!this.#shown || width === 0) return;
    const { chart, lang } = this.#shown;
    const look = lookOf(this.node);
    const size = { width, height: this.#heightOf(chart) };
    const settings = JSON.stringify([lang, look, size]);
    if (chart !== this.#plotted?.chart || settings !== this.#plotted.settings) this.#create(chart, lang, look, size);
    this.#plotted = { chart, settings };
    this.#placeMarker();
  }

  /** A presentation has to fit its charts and a result on the screen. */
  #heightOf({ height = 200 }: Chart): number {
    if (!this.node.closest('.presenting')) return height;
    return Math.min(height, Math.round((this.node.matches(':only-of-type') ? 0.28 : 0.2) * innerHeight));
  }

  #placeMarker(): void {
    const marker = this.#shown?.marker;
    this.#marker.hidden = marker === undefined;
    if (marker !== undefined && this.#plot) this.#marker.style.left = `${this.#plot.valToPos(marker, 'x')}px`;
  }

  #create(chart: Chart, lang: Language, look: Look, size: { width: number; height: number }): void {
    this.node.style.minHeight = `${size.height + 24}px`;
    adoptStyles(this.node.getRootNode() as ShadowRoot, plotStyles);
    const key = ({ label, color, kind = 'line' }: Series) =>
      html`<span><i class="key ${kind} ${color}"></i>${label[lang]}</span>`;
    render(html`<figcaption><b>${chart.title[lang]}</b>${chart.series.map(key)}</figcaption>${this.#area}`, this.node);
    this.#area.setAttribute('aria-label', chart.title[lang]);

    const xs = Array.from(chart.xs);
    const options: uPlot.Options = {
      ...size,
      legend: { show: false },
      cursor: { show: false },
      scales: scales(chart),
      padding: [null, overhangOf(chart, look), null, null],
      axes: [acrossOptions(chart, xs, lang, look), upOptions(chart, lang, look)],
      series: [{}, ...chart.series.map((series) => seriesOptions(series, chart.series, look))],
      hooks: { ready: [() => this.#placeMarker()] },
    };
    this.#plot?.destroy();
    this.#plot = new uPlot(options, [xs, ...chart.series.map(({ values }) => Array.from(values))], this.#area);
    this.#plot.over.append(this.#marker);
  }
}
