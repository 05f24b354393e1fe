// Finds the records that are the nodes of a linked list, and what their fields are for.
import { type Block, isPart, type Scalar, type Trace, type Value } from '../trace/format.js';
import { changedIn, type State, statesOf } from '../trace/timeline.js';
import { blockOf, fieldOf } from './blocks.js';

/** Names decide only where the values cannot, as in a ring of two, or a node that was never linked. */
const BACKWARD_NAME = /^(pre|pri|l$|left|llink|last|before|back|front)/i;
const FORWARD_NAME = /^_*p?_?(next|link)$/i;
const LABEL_NAME = /^(id|no$|num|index|seat|pos|order)|id$|no$/i;

export interface Member {
  id: number;
  born: number;
  /** The step at which it was freed or forgotten. */
  died?: number;
  /** The first value of each plain field, but for a zero that is later replaced. */
  firsts: Map<string, Scalar>;
  targets: Map<string, Set<number>>;
}

export interface Family {
  type: string;
  next: string;
  previous?: string;
  /** The field that says whose node it is, and the other plain ones. */
  label?: string;
  extras: string[];
  /** In the order in which they were made. */
  members: Map<number, Member>;
}

function note(state: State, block: Block, member: Member): void {
  for (const [at, name] of (block.names ?? []).entries()) {
    const value = block.values[at];
    const target = blockOf(state, value);
    if (target?.type === block.type) member.targets.set(name, (member.targets.get(name) ?? new Set()).add(target.id));
    else if (!target && FORWARD_NAME.test(name) && typeof value === 'object')
      member.targets.set(name, member.targets.get(name) ?? new Set());
    else if (typeof value !== 'object' && !member.firsts.get(name)) member.firsts.set(name, value);
  }
}

const isBlank = ({ firsts, targets }: Member) =>
  ![...firsts.values()].some(Boolean) && [...targets.values()].every(({ size }) => size === 0);

/** An array of nodes is often far longer than the ring. Those that are never filled in or pointed at are left out. */
function recordsByType(trace: Pick<Trace, 'steps'>): Map<string, Map<number, Member>> {
  const types = new Map<string, Map<number, Member>>();
  const all = new Map<number, Member>();
  const pointedAt = new Set<number | undefined>();
  for (const state of statesOf(trace)) {
    for (const id of changedIn(state.step)) {
      const block = state.blocks.get(id);
      for (const value of block?.values ?? []) if (!isPart(value)) pointedAt.add(blockOf(state, value)?.id);
      if (block?.kind !== 'record') continue;
      const member = all.get(id) ?? { id, born: state.index, firsts: new Map(), targets: new Map() };
      all.set(id, member);
      types.set(block.type, (types.get(block.type) ?? new Map()).set(id, member));
      note(state, block, member);
    }
    for (const [change, id] of state.step.changes) {
      const member = (change === 'free' || change === 'drop') && all.get(id);
      if (member) member.died ??= state.index;
    }
  }
  for (const members of types.values()) {
    for (const [id, member] of members) if (isBlank(member) && !pointedAt.has(id)) members.delete(id);
  }
  return types;
}

const best = (names: string[], score: (name: string) => number) => [...names].sort((a, b) => score(b) - score(a)).at(0);

function familyOf(type: string, members: Map<number, Member>): Family | undefined {
  const all = [...members.values()];
  const links = [...new Set(all.flatMap(({ targets }) => [...targets.keys()]))];
  const plain = [...new Set(all.flatMap(({ firsts }) => [...firsts.keys()]))].filter((name) => !links.includes(name));
  const rise = (from: Member, to: Member | undefined, name = '') =>
    Number(to?.firsts.get(name)) - Number(from.firsts.get(name));
  const label = best(plain, (name) => {
    const counts = all.filter((member, at) => Math.abs(rise(member, all[at + 1], name)) === 1).length;
    const kinds = new Set(all.map(({ firsts }) => firsts.get(name))).size;
    return counts + kinds + (LABEL_NAME.test(name) ? 0.5 : 0);
  });
  const pairs = (link: string) =>
    all.flatMap((from) => [...(from.targets.get(link) ?? [])].map((to) => ({ from, to: members.get(to) })));
  const next = best(links, (link) => {
    const rising = pairs(link).filter(({ from, to }) => rise(from, to, label) === 1).length;
    return (all.length > 3 ? rising : 0) - (BACKWARD_NAME.test(link) ? 0.5 : 0);
  });
  if (!next || links.length > 2) return undefined;
  const previous = links.find((link) => link !== next);
  const isTree = previous && !pairs(next).some(({ from, to }) => to?.targets.get(previous)?.has(from.id));
  return isTree ? undefined : { type, next, previous, label, extras: plain.filter((name) => name !== label), members };
}

/** Of several kinds of node, the most numerous. */
export function findFamily(trace: Pick<Trace, 'steps'>): Family | undefined {
  const families = [...recordsByType(trace)].flatMap(([type, members]) => familyOf(type, members) ?? []);
  return families.sort((a, b) => b.members.size - a.members.size).at(0);
}

/** The node that a value leads to, freed or not. */
export function nodeOf(state: State, family: Family | undefined, value: Value | undefined): Block | undefined {
  const block = blockOf(state, value);
  return block && family?.members.has(block.id) ? block : undefined;
}

export const nextOf = (state: State, family: Family, node: Block | undefined) =>
  nodeOf(state, family, fieldOf(node, family.next));
