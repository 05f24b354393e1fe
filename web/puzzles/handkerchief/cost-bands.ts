import { html, nothing } from 'lit/html.js';
import type { AllianceSet } from '../../engine/handkerchief/api.js';
import { alliancesText } from '../../i18n/handkerchief/teams.js';
import type { View } from '../scene.js';
import type { Circle } from './circle.js';
import { dial } from './dial.js';

const MOST_BANDS = 16;

export interface Costs {
  sets: AllianceSet[];
  /** The equilibria at this cost. */
  stable: Set<AllianceSet>;
  cost: number;
  current?: AllianceSet;
  moved(cost: string): void;
}

/** The cost's slider, over a bar for each set that is ever an equilibrium, which spans the costs at which it is one. */
export function costBands(circle: Circle, { sets, stable, cost, current, moved }: Costs, view: View) {
  const { t } = view;
  const ever = sets.filter((set) => stable.has(set) || (set.maxCost ?? Infinity) > set.minCost + 1e-9);
  const kept = new Set([...new Set([...stable, ...ever])].slice(0, MOST_BANDS));
  const max = Math.ceil(110 * Math.max(0.01, ...ever.map(({ minCost, maxCost }) => maxCost ?? minCost))) / 100;
  const place = (value: number) => `${100 * Math.min(1, value / max)}%`;
  const row = (set: AllianceSet) => html`<li class=${stable.has(set) ? 'third' : 'muted'}
      aria-current=${set === current ? 'step' : nothing}>
    <span>${stable.has(set) ? '✓ ' : ''}${t(circle.names(set.members))}</span>
    <span class="band" role="img" aria-label=${t(alliancesText.band(set.minCost, set.maxCost))}>
      <i .style=${`left:${place(set.minCost)};width:${place((set.maxCost ?? max) - set.minCost)}`}></i>
      <b .style=${`left:${place(cost)}`}></b></span></li>`;
  const slider = {
    name: 'cost',
    label: alliancesText.cost,
    role: 'accent',
    value: cost,
    min: 0,
    max,
    by: 0.001,
    moved,
  } as const;
  return html`<div class="bands small">
    <div><b>${t(alliancesText.bands)}</b>${dial(slider, view)}</div>
    <ul>${ever.filter((set) => kept.has(set)).map(row)}</ul>
    ${ever.length > kept.size ? html`<p class="muted">${t(alliancesText.more(ever.length - kept.size))}</p>` : nothing}</div>`;
}
