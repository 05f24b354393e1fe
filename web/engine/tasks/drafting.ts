// A task that is put together by choices. Each change brings along what the task's text then needs, or drops what it refuses.
import type { WasmResult } from '../definition.js';
import type { Family } from './question.js';
import type { Task } from './task-text.js';

/** Every ask of every family, with the keys that it goes with. */
export type Grammar = WasmResult<'problems', 'grammar'>;
export type Ask = Grammar[number];
export type Key = Ask['keys'][number];

export const CASES = ['one', 'count', 'zeros', 'eof'];

const nameOf = ({ name }: Key) => name;

/** A faulty ask stands for its family's first. */
export function askOf(grammar: Grammar, { family, settings }: Task): Ask {
  const own = grammar.filter((each) => each.family === family);
  return own.find(({ ask }) => ask === settings.ask) ?? own[0];
}

export function readOf(ask: Ask, { settings }: Task): string[] {
  if (settings.read === undefined) return ask.needs[0].filter((name) => settings[name] === undefined);
  return settings.read.split(',').filter((name) => name && name !== 'none');
}

function keysWith(ask: Ask, needs: string[]): Key[] {
  const taken = ask.keys.filter(({ name }) => needs.includes(name) || ask.takes.includes(name));
  return ask.keys.filter((key) => taken.includes(key) || taken.some(({ length }) => length === key.name));
}

export const readableKeys = (ask: Ask) => keysWith(ask, ask.needs.flat());

export const settingsOf = (ask: Ask) => ask.settings.filter(({ name }) => ask.takes.includes(name));

/** Of the ask's sets of numbers, the first that keeps the most of these. The earlier of them count for more. */
function needsKeeping(ask: Ask, names: string[]): string[] {
  const worth = (needs: string[]) => {
    const keys = keysWith(ask, needs);
    return names.reduce((sum, name) => 2 * sum + Number(keys.some((key) => key.name === name)), 0);
  };
  return ask.needs.reduce((best, needs) => (worth(needs) > worth(best) ? needs : best));
}

const clash = (one: Key, other: Key) => one.excludes.includes(other.name) || other.excludes.includes(one.name);

/** The numbers that are not read, and so have a box: those that must or do have a value, and those that may. */
export function unreadKeys(ask: Ask, task: Task): { fixed: Key[]; optional: Key[] } {
  const read = readOf(ask, task);
  const isFixed = ({ name }: Key) => task.settings[name] !== undefined;
  const named = ask.keys.filter((key) => read.includes(key.name) || isFixed(key));
  const needs = needsKeeping(ask, named.map(nameOf));
  const keys = keysWith(ask, needs).filter(({ name }) => !read.includes(name));
  const isOptional = (key: Key) => key.byDefault !== undefined && !named.some((other) => clash(key, other));
  return {
    fixed: keys.filter((key) => isFixed(key) && !isOptional(key)),
    optional: keys.filter(isOptional),
  };
}

interface Change {
  read: string[];
  /** The key that the user has just named, which wins over any that it cannot go with. */
  chosen?: string;
  /** What becomes of a number that is now lacking. */
  lacking: 'read' | 'fixed';
}

function completed(ask: Ask, given: Task['settings'], { read: wanted, chosen, lacking }: Change): Task {
  const fixedNames = ask.keys.map(nameOf).filter((name) => given[name] !== undefined);
  const named: Key[] = [];
  for (const name of new Set([chosen, ...wanted, ...fixedNames])) {
    named.push(...ask.keys.filter((key) => key.name === name && !named.some((other) => clash(key, other))));
  }
  const needs = needsKeeping(ask, named.map(nameOf));
  const allowed = keysWith(ask, needs);
  const kept = named.filter((key) => allowed.includes(key));
  // A fixed list gives its own length, and so does a line of the seats.
  const isCounted = (name: string) =>
    kept.some((key) => key.length === name && (key.name === 'seats' || !wanted.includes(key.name)));
  const missing = allowed.filter(
    (key) => needs.includes(key.name) && !kept.includes(key) && key.byDefault === undefined && !isCounted(key.name),
  );
  // A list is too long to be made up for the user.
  const isToBeRead = (key: Key) => lacking === 'read' || (!!key.length && needs.includes(key.length));
  const read = [
    ...wanted.filter((name) => kept.some((key) => key.name === name)),
    ...needs.filter((name) => missing.some((key) => key.name === name && isToBeRead(key))),
  ];
  const fixed = [...kept, ...missing].filter(({ name }) => !read.includes(name));
  const unlessFirst = (name: string, words: string[]) =>
    words.indexOf(given[name] ?? '') > 0 ? given[name] : undefined;
  return {
    family: ask.family as Family,
    settings: {
      ask: ask.ask,
      read: read.join() || 'none',
      ...Object.fromEntries(fixed.map(({ name, example }) => [name, given[name] ?? example.join()])),
      ...Object.fromEntries(settingsOf(ask).map(({ name, words }) => [name, unlessFirst(name, words)])),
      words: ask.words && given.words !== ask.words ? given.words : undefined,
      cases: read.length > 0 ? unlessFirst('cases', CASES) : undefined,
      decimals: given.decimals,
      max: given.max,
    },
  };
}

export const firstTask = (ask: Ask) => completed(ask, {}, { read: [], lacking: 'read' });

export function withAsk(grammar: Grammar, task: Task, ask: Ask): Task {
  const before = askOf(grammar, task);
  const isAlike = before.family === ask.family && String(before.keys.map(nameOf)) === String(ask.keys.map(nameOf));
  if (!isAlike) return firstTask(ask);
  const read = readOf(before, task);
  return completed(ask, task.settings, { read, lacking: read.length > 0 ? 'read' : 'fixed' });
}

/** Puts a key at a place of what is read, or with no name takes that place out. One that is read already changes places. */
export function withRead(ask: Ask, task: Task, place: number, name?: string): Task {
  const before = readOf(ask, task);
  const read: (string | undefined)[] = before.map((each) => (each === name ? before[place] : each));
  read[place] = name;
  return completed(ask, task.settings, {
    read: read.filter((each) => each !== undefined),
    chosen: name,
    lacking: 'fixed',
  });
}

/** The value is not checked here: `problems.describe` refuses it, naming its range. */
export function withValue(ask: Ask, task: Task, name: string, typed: string): Task {
  const value = typed.trim().replace(/\s*[\s,，、]\s*/g, ',') || undefined;
  const change = { read: readOf(ask, task), chosen: value && name, lacking: 'fixed' } as const;
  return completed(ask, { ...task.settings, [name]: value }, change);
}
