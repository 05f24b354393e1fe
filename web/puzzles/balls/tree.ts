// The part of a game tree that is open on the page.
import type { Verdict } from '../../engine/balls/api.js';
import type { SceneLab } from '../../engine/engine.js';
import { type Game, handsMatter } from './game-fields.js';
import { OPPOSITE } from './verdicts.js';

export interface TreeNode {
  /** The moves from the root on show, joined by points. The root's is empty. */
  key: string;
  /** The moves from the start of the game. */
  path: number[];
  pile: bigint;
  /** The first player's, then the second's. */
  hands: bigint[];
  /** For the first player. */
  verdict: Verdict;
  options: { take: number; verdict: Verdict }[];
  best: number;
  children: TreeNode[];
  /** An earlier node is the same position (=), or the same but for what does not matter (≈). */
  repeat?: '=' | '≈';
}

export interface Tree {
  /** In the order in which they appeared. The first is the root. */
  nodes: TreeNode[];
  /** The nodes that are open, in the order in which they were opened. */
  opened: TreeNode[];
}

/** What fits the picture. */
export const TREE_ROOM = { children: 8, leaves: 18, depth: 5 };

const childCount = ({ options }: TreeNode) => Math.min(options.length, TREE_ROOM.children);
const leavesOf = (opened: TreeNode[]) => opened.reduce((leaves, node) => leaves + childCount(node) - 1, 1);
const isWithin = (node: TreeNode, ancestor: TreeNode) =>
  ancestor.path.every((take, index) => node.path[index] === take);

async function nodeAt(lab: SceneLab, game: Game, path: number[], rootDepth: number): Promise<TreeNode> {
  const { positions, options, best } = await lab.balls.follow({ ...game, takes: path });
  const hands = [0n, 0n];
  for (const [step, take] of path.entries()) hands[step % 2] += BigInt(take);
  const { verdict } = positions[path.length];
  return {
    key: path.slice(rootDepth).join('.'),
    path,
    pile: game.n - hands[0] - hands[1],
    hands,
    verdict: path.length % 2 ? OPPOSITE[verdict] : verdict,
    options,
    best,
    children: [],
  };
}

function markRepeats(nodes: TreeNode[], { scoring }: Game): void {
  const seen = new Set<string>();
  for (const node of nodes) {
    // Only with the same player to move do two nodes show the same verdict.
    const turn = `${node.path.length % 2} ${node.pile}`;
    const exact = `${turn}=${node.hands}`;
    const loose = `${turn}≈${handsMatter(scoring) ? node.hands.map((count) => count % 2n) : ''}`;
    node.repeat = seen.has(exact) ? '=' : seen.has(loose) ? '≈' : undefined;
    seen.add(exact).add(loose);
  }
}

/** Opens the root and the branches named in `expanded`; with none named, as many as fit, level by level. */
export async function growTree(lab: SceneLab, game: Game, rootPath: number[], expanded?: string[]): Promise<Tree> {
  const nodes = [await nodeAt(lab, game, rootPath, rootPath.length)];
  const opened: TreeNode[] = [];
  const open = async (node?: TreeNode) => {
    if (!node || node.options.length === 0 || opened.includes(node)) return;
    const fits =
      node.path.length - rootPath.length < TREE_ROOM.depth && leavesOf([...opened, node]) <= TREE_ROOM.leaves;
    if (!fits) return;
    const takes = node.options.slice(0, TREE_ROOM.children).map(({ take }) => take);
    // The best move must show, or a node's verdict would not follow from its branches.
    if (!takes.includes(node.best)) takes[takes.length - 1] = node.best;
    for (const take of takes) node.children.push(await nodeAt(lab, game, [...node.path, take], rootPath.length));
    opened.push(node);
    nodes.push(...node.children);
  };
  if (expanded) for (const key of ['', ...expanded]) await open(nodes.find((node) => node.key === key));
  else for (const node of nodes) await open(node);
  markRepeats(nodes, game);
  return { nodes, opened };
}

/**
 * The root and the open branches after a node is opened or closed. To make room the oldest other branches close,
 * and then the root moves down toward the node.
 */
export function toggled({ opened }: Tree, node: TreeNode): { rootPath: number[]; expanded: string[] } {
  let kept = opened.includes(node) ? opened.filter((each) => !isWithin(each, node)) : [...opened, node];
  const isTooDeep = () => node.path.length - kept[0].path.length >= TREE_ROOM.depth;
  while (leavesOf(kept) > TREE_ROOM.leaves || isTooDeep()) {
    const aside = kept.find((each) => !isWithin(node, each));
    kept = aside ? kept.filter((each) => !isWithin(each, aside)) : kept.slice(1);
  }
  const [{ path: rootPath }, ...branches] = kept;
  return { rootPath, expanded: branches.map(({ path }) => path.slice(rootPath.length).join('.')) };
}
