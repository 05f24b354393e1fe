import { html, nothing } from 'lit/html.js';
import { limits } from '../../engine/balls/limits.js';
import type { Searches } from '../../engine/balls/scene-calls.js';
import { invalid } from '../../engine/lab-error.js';
import { splitList } from '../../engine/text/numbers.js';
import { fieldText, gameText, verdictNames } from '../../i18n/balls/game.js';
import { matchText, playerNames } from '../../i18n/balls/match.js';
import { treeText } from '../../i18n/balls/tree.js';
import { listed, type Phrase, readable } from '../../i18n/phrase.js';
import { type Chart, chart } from '../../stage/chart.js';
import { defineScene, type Field, tableOf, type View } from '../scene.js';
import { gameFields, handsMatter, sortedMoves, takesField } from './game-fields.js';
import { movePicker } from './move-picker.js';
import { gamePresets } from './presets.js';
import styles from './styles.css';
import { growTree, TREE_ROOM, type Tree, toggled } from './tree.js';
import { drawTree } from './tree-picture.js';
import { whoWins } from './verdicts.js';

const SEARCHES = [
  { name: 'plain', color: 'bad', kind: 'line' },
  { name: 'holdings', color: 'ink', kind: 'dashed' },
  { name: 'parities', color: 'third', kind: 'line' },
] as const;
type Labels = Record<keyof Searches, Phrase>;

const expandedField: Field<string[] | undefined> = {
  label: treeText.expanded,
  initial: '',
  read(text, name) {
    const keys = splitList(text);
    if (keys.join() === 'none') return [];
    const isValid = keys.length <= limits.treeBranches && keys.every((key) => /^\d+(\.\d+)*$/.test(key));
    if (!isValid) throw invalid(name, treeText.badBranch(limits.treeBranches));
    return keys.length > 0 ? keys : undefined;
  },
};

/** Past 2^53 a count is no longer exact. */
const amount = (count: number) =>
  Number.isSafeInteger(count) ? readable(count) : count.toExponential(2).replace('e+', '×10^');

function visitBars({ t }: View, searches: Searches, labels: Labels, n: number) {
  const bar = ({ name, color }: (typeof SEARCHES)[number]) => {
    const share = Math.log(1 + searches[name][n]) / Math.log(1 + searches.plain[n]);
    return html`<div class="visits"><span>${t(labels[name])}</span><b>${amount(searches[name][n])}</b>
      <i class=${color} .style=${`width:${100 * share}%`}></i></div>`;
  };
  return html`<p><b>${t(treeText.visited(n))}</b></p>${SEARCHES.map(bar)}
    <p class="small muted">${t(treeText.logScale)}</p>`;
}

function growthChart(searches: Searches, labels: Labels): Chart {
  const format = (power: number) => (power % 1 ? '' : power < 4 ? String(10 ** power) : `1e${power}`);
  return {
    title: treeText.growth,
    xs: [...searches.plain.keys()],
    series: SEARCHES.map(({ name, ...look }) => ({
      ...look,
      label: labels[name],
      values: searches[name].map(Math.log10),
    })),
    x: { label: fieldText.n },
    y: { format },
  };
}

function formulas({ plain, parities }: Searches, moves: number[], n: number, perPile: number, label: string) {
  const fitting = moves.filter((take) => take <= n);
  const terms = (term: (pile: number) => string) =>
    ['1', ...fitting.slice(0, 4).map((take) => term(n - take)), ...(fitting.length > 4 ? ['…'] : [])].join(' + ');
  const sum = `T(${n}) = ${terms((pile) => `T(${pile})`)}\n= ${terms((pile) => amount(plain[pile]))} = ${amount(plain[n])}`;
  return html`<p class="formula">${sum}</p><p class="formula">${label}: ${parities[n]} ≤ ${perPile} × (${n} + 1)</p>`;
}

function nodeTable({ nodes }: Tree) {
  const holds = [playerNames.first, playerNames.second].map(matchText.holds);
  return tableOf([treeText.path, gameText.pile, ...holds, gameText.verdict, treeText.repeat], nodes.length, (index) => {
    const { path, pile, hands, verdict, repeat } = nodes[index];
    return [listed(path), pile, ...hands, verdictNames[verdict], repeat ? treeText.repeats[repeat] : ''];
  });
}

export const scene = defineScene({
  fields: { ...gameFields, takes: takesField, expanded: expandedField },
  presets: gamePresets,
  styles,
  async open({ takes, expanded, ...game }, { lab, update }) {
    const answer = await lab.balls.solve(game);
    const tree = await growTree(lab, game, takes.map(Number), expanded);
    const [root] = tree.nodes;
    const counted = Math.min(Number(game.n), limits.treePile);
    const searches = await lab.balls.searches({ ...game, n: counted });
    const labels = { ...treeText.searches, ...(!handsMatter(game.scoring) && { parities: treeText.pileOnly }) };
    const growth = growthChart(searches, labels);
    const lastStep = Math.max(0, tree.opened.length - 1);
    const rootAt = (path: number[]) => update({ takes: path.join() || undefined, expanded: undefined });

    return {
      answer,
      lastStep,
      firstShown: lastStep,
      note: treeText.note,
      height: (width) => Math.max(470, 0.66 * width),
      frame(step) {
        const { pile, path, options } = tree.opened[step] ?? root;
        return {
          caption: treeText.branches(pile, path.length % 2 ? playerNames.second : playerNames.first, options.length),
          draw: (surface, progress) => drawTree(surface, tree, step, progress),
          readout: ({ t }) =>
            takes.length > 0 ? html`<p class="muted">${t(treeText.below(listed(takes)))}</p>` : nothing,
        };
      },
      pick(id) {
        const node = tree.nodes[id];
        if (node.options.length === 0) return;
        const next = toggled(tree, node);
        const patch = { takes: next.rootPath.join() || undefined, expanded: next.expanded.join() || 'none' };
        update(patch, { animate: !tree.opened.includes(node) });
      },
      actions: (view) => html`<div class="row">
        ${root.options.length > TREE_ROOM.children ? movePicker(view, root.options, (take) => rootAt([...root.path, take])) : nothing}
        <button type="button" @click=${() => update({ expanded: 'none' })}>${view.t(treeText.closeAll)}</button>
        <button type="button" aria-disabled=${takes.length === 0} @click=${() => takes.length > 0 && rootAt(root.path.slice(0, -1))}>
          ${view.t(treeText.up)}</button></div>`,
      result: (view) => visitBars(view, searches, labels, counted),
      chart: (view) => (counted > 1 ? chart(growth, view) : nothing),
      explain: ({ t }) =>
        html`<p>${t(treeText.why)}</p>${formulas(searches, sortedMoves(game.moves), counted, handsMatter(game.scoring) ? 2 : 1, t(labels.parities))}`,
      table: nodeTable(tree),
      question: whoWins(game.n, answer.verdict),
    };
  },
});
