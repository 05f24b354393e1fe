// The sentence's choices only ever make tasks that the engine takes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as drafting from '../../../web/engine/tasks/drafting.js';
import { taskTitle } from '../../../web/engine/tasks/statement.js';
import { type Task, taskIn, taskText } from '../../../web/engine/tasks/task-text.js';
import { keyWords, valueWords } from '../../../web/engine/tasks/words.js';
import { problems } from './support.js';

const { askOf, CASES, firstTask, readableKeys, readOf, settingsOf, unreadKeys, withAsk, withRead, withValue } =
  drafting;
const grammar = problems.grammar({});

/** The one order that the engine refuses, and names: pairs cannot be counted after they are read. */
const isCountedLate = ({ settings }: Task) => /players,(.*,)?n\b/.test(settings.read ?? '');

/** All that one choice can make of a task. */
function choicesOf(task: Task): Task[][] {
  const ask = askOf(grammar, task);
  const places = [...readOf(ask, task).keys(), readOf(ask, task).length];
  const names = [undefined, ...readableKeys(ask).map(({ name }) => name)];
  const settings = [...settingsOf(ask), { name: 'cases', words: CASES }];
  const { fixed, optional } = unreadKeys(ask, task);
  return [
    grammar.filter(({ family }) => family === task.family).map((other) => withAsk(grammar, task, other)),
    places.flatMap((place) => names.map((name) => withRead(ask, task, place, name))),
    [
      ...settings.flatMap(({ name, words }) => words.map((word) => withValue(ask, task, name, word))),
      ...[...fixed, ...optional].flatMap(({ name, example }) =>
        [example.join(' '), ''].map((value) => withValue(ask, task, name, value)),
      ),
    ],
  ].map((tasks) => tasks.filter((each) => !isCountedLate(each)));
}

test('any run of choices gives a task that has a worked example', () => {
  const picks = fc.array(fc.tuple(fc.nat(2), fc.nat(999)), { maxLength: 10 });
  const property = fc.property(fc.constantFrom(...grammar), picks, (ask, steps) => {
    let task = firstTask(ask);
    for (const [kind, pick] of steps) {
      const choices = choicesOf(task)[kind];
      task = choices[pick % choices.length];
      const problem = taskText(task);
      assert.doesNotThrow(() => problems.solve({ problem, input: problems.describe({ problem }).example }), problem);
    }
  });
  fc.assert(property, { seed: 22, numRuns: 250 });
});

test('a number that is added, swapped or taken out leaves the rest as they were', () => {
  const task = taskIn('ring ask=order read=n,m') as Task;
  const ask = askOf(grammar, task);
  const added = withRead(ask, task, 2, 'start');
  assert.equal(taskText(withRead(ask, added, 1, 'start')), 'ring ask=order read=n,start,m');
  assert.equal(taskText(withRead(ask, task, 1)), 'ring ask=order read=n m=3');
  assert.equal(taskText(withRead(ask, task, 0, 'seats')), 'ring ask=order read=seats,m');
  const first = askOf(grammar, { family: 'ring', settings: { ask: 'first' } });
  assert.equal(taskText(withAsk(grammar, task, first)), 'ring ask=first read=n,m,k');
  assert.equal(taskText(withRead(ask, added, 3, 'firstHole')), 'ring ask=order read=n,m,firstHole');
});

test('every key and choice has words, and tasks that differ have titles that differ', () => {
  const titles = new Map<string, string>();
  for (const ask of grammar) {
    const task = firstTask(ask);
    for (const { name } of readableKeys(ask)) assert.match(keyWords(task.family, name).zh, /\p{Script=Han}/u, name);
    for (const { name, words } of settingsOf(ask)) {
      for (const word of words) assert.doesNotMatch(valueWords(task.family, name, word).zh, /=/);
    }
    for (const other of choicesOf(task).flat()) {
      const { problem } = problems.describe({ problem: taskText(other) });
      for (const title of Object.values(taskTitle(taskIn(problem) as Task))) {
        assert.equal(titles.get(title) ?? problem, problem);
        titles.set(title, problem);
      }
    }
  }
});
