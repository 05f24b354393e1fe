// Compiling is what takes time, so each program holds many cases, and its input chooses one.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { courseOf } from '../../../web/programs/replay/departure/course.js';
import type { Holder } from '../../../web/programs/replay/departure/holder.js';
import { Moment } from '../../../web/programs/replay/memory/moment.js';
import { surveyOf } from '../../../web/programs/replay/memory/survey.js';
import type { Trace } from '../../../web/programs/replay/trace/format.js';
import { Timeline } from '../../../web/programs/replay/trace/timeline.js';
import { programOf, request } from '../support.js';
import { replayOf, styleOf, traceOf } from './support.js';

const lineOf = (source: string, text: string) => source.split('\n').findIndex((line) => line.includes(text)) + 1;

/** After the last step on a line. */
function momentAt(trace: Trace, line: number): Moment {
  const state = new Timeline(trace).at(trace.steps.findLastIndex((step) => step.line === line));
  return new Moment(state, surveyOf(trace), { null: 'NULL', true: 'true', false: 'false' });
}

const statementsOf = (moment: Moment) =>
  moment.variables.filter(({ isOuter }) => !isOuter).map((variable) => moment.statement(variable));

const MEMORY = `#include <stdio.h>
#include <stdlib.h>
typedef struct Node { int seat; struct Node *next; } Node;
typedef struct { char name[8]; int turn : 5; enum { IN, OUT } state; } Pupil;
int twice(int x) {
  return 2 * x;
}
void steps(void) {
  int a = 0,
      b = 1;
  while (a < 2) {
    if (a && b) {
      printf("%d",
        twice(a));
      break;
    } else a++;
  }
  for (b = 0; b < 2; b++) a++;
}
void values(int n) {
  int rows[n][n], *cell = &rows[1][1], *to = &n, 人数 = 7;
  long big = 1L << 60;
  char unset, letter = 'a', *text = "hi";
  Pupil pupil = {"Li", -3, OUT};
  void *block = calloc(n, sizeof(short));
  short *typed = block;
  { int ended = 1; }
  typed[1] = *cell = 5; // values
}
void nodes(void) {
  Node *a = calloc(1, sizeof(Node)), *b = calloc(1, sizeof(Node));
  a->seat = 1, b->seat = 2, a->next = b;
  free(b);
  a = NULL; // nodes
  printf("%d", b->seat); // freed
}
int depth(int n) { return n ? depth(n - 1) + 1 : 0; }
int main(void) {
  int chosen, n;
  scanf("%d %d", &chosen, &n);
  if (chosen == 0) steps();
  if (chosen == 1) values(n);
  if (chosen == 2) nodes();
  if (chosen == 3) printf("%d", depth(n));
  if (chosen == 4) while (n) n = -n;
  if (chosen == 5) { printf("so far"); exit(n); }
  if (chosen == 6) for (;;) printf("%90d", n);
  if (chosen == 7) printf("%d", twice(n));
}`;

describe('the trace of a C program', () => {
  test('a step is a statement or a turn of a loop, with the outcome of its test and what it printed', async () => {
    const { steps } = await traceOf('c', MEMORY, '0 0');
    const seen = steps
      .filter(({ line }) => line > 0 && line < lineOf(MEMORY, 'void values'))
      .map(({ line, held, printed }) => `${line}${held === undefined ? '' : held ? '+' : '-'}${'.'.repeat(printed)}`);
    assert.equal(seen.join(' '), '9 11+ 12- 16 11+ 12+ 13 6 13. 15. 18+. 18+. 18-.');
  });

  test('the variables in scope have their values, and a block has the type of its pointer', async () => {
    const moment = momentAt(await traceOf('c', MEMORY, '1 2'), lineOf(MEMORY, '// values'));
    assert.deepEqual(statementsOf(moment), [
      ...['n = 2', 'rows = [[?, ?], [?, 5]]', 'cell → [1]', 'to → n', '人数 = 7', 'big = 1152921504606846976'],
      ...['unset = ?', "letter = 'a'", 'text = "hi"', 'pupil.name = "Li"', 'pupil.turn = -3', 'pupil.state = OUT'],
      ...['block = [0, 5]', 'typed = [0, 5]'],
    ]);
  });

  test('a freed node and a leaked one show, and a crash is the last step', async () => {
    const trace = await traceOf('c', MEMORY, '2 0');
    const moment = momentAt(trace, lineOf(MEMORY, '// nodes'));
    const leaked = [...moment.state.blocks.values()].filter((block) => moment.hasLeaked(block));
    assert.deepEqual(
      [statementsOf(moment), leaked.map((node) => moment.label(node))],
      [['a = NULL', 'b → 2 ✗'], ['1']],
    );
    assert.deepEqual([trace.fault, trace.steps.at(-1)?.line], ['freed', lineOf(MEMORY, '// freed')]);
  });

  test('a recursion that is deeper than a browser can go keeps its calls and its end', async () => {
    const trace = await traceOf('c', MEMORY, '3 2000', { keptSteps: 3000 });
    const returned = trace.steps.flatMap(({ returns = [] }) => returns);
    assert.deepEqual([surveyOf(trace).deepest, returned.slice(-3), trace.isCut], [2002, [1999, 2000, 0], false]);
  });

  test('an endless loop is stopped', async () => {
    const { ending, isCut, steps } = await traceOf('c', MEMORY, '4 1', { mostSteps: 50 });
    assert.deepEqual([ending, isCut, steps.length], ['timeout', true, 50]);
  });

  test('tracing changes neither the output nor the ending', async () => {
    const program = await programOf('c', MEMORY);
    const limits = { outputBytes: 2000, atEnd: 'stop' } as const;
    for (const input of ['', '0 0\n', '1 1\n', '2 0\n', '3 500\n', '5 3\n', '6 1\n', '7 2000000000\n']) {
      const [plain, traced] = [await program.run(request(input, limits)), await traceOf('c', MEMORY, input, limits)];
      for (const field of ['output', 'ending', 'fault', 'errors'] as const)
        assert.equal(traced[field], plain[field], input);
    }
  });
});

function testMethods(id: 'c' | 'cpp', source: string, styles: Record<string, Holder['style']>) {
  for (const [method, [name, style]] of Object.entries(styles).entries()) {
    test(`${name} departs at the turn and the line of its fault, and never when it is right`, async () => {
      for (const ring of ['1 1', '2 1', '2 2', '3 2', '3 5', '4 1', '7 3']) {
        const replay = await replayOf(id, source, 'survivor', `${ring} ${method} 0`);
        assert.equal(replay.course.departure, undefined, ring);
        // After a crash the state is searched too, and must still be found right.
        const crashed = surveyOf({ ...replay.trace, ending: 'crash' });
        assert.equal(courseOf(crashed, replay.rule, { spans: [], isWrong: false }).departure?.kind, 'crash', ring);
        if (ring !== '7 3') continue;
        assert.deepEqual([replay.course.holder?.style, replay.course.holder?.agreed], [style, 6]);
        for (let step = 0; step <= replay.lastStep; step++) {
          assert.doesNotMatch(Object.values(replay.shot(step).caption).join(), /undefined|NaN|\[object/);
        }
      }
      const { departure } = (await replayOf(id, source, 'survivor', `6 3 ${method} 1`)).course;
      assert.deepEqual(
        [departure?.kind, departure?.turn, departure?.line],
        ['removal', 2, lineOf(source, `// ${name}`)],
      );
    });
  }
}

describe('rings in C', () => {
  const styles = {
    circular: 'nodes',
    flags: 'marks',
    shifting: 'window',
    successors: 'links',
    pooled: 'nodes',
    wrapping: 'window',
  } as const;
  testMethods('c', styleOf('rings.c'), styles);
});

describe('C++', () => {
  const source = styleOf('rings.cc');
  testMethods('cpp', source, { erasing: 'items', listed: 'items', queued: 'items', classy: 'nodes' });

  test('containers show their items, and iterators their places', async () => {
    const moment = momentAt(await traceOf('cpp', source, '0 0 4 0'), lineOf(source, 'unique_ptr'));
    assert.deepEqual(statementsOf(moment), [
      ...['both = [3, 4, 5]', 'middle → [1]', 'pile = [8]', 'odd = {1, 3, 5, 7, 9}', 'seven → [3]', 'none → [5]'],
      ...['memo = {1,2: 6}', 'name = "a rather long name"', 'brief = "Li"', "two.0 = 'x'", 'two.1 = 0.5'],
      ...['few = [2, 3]', 'stale → ?', 'back → [1]', 'alias = 2', 'owned → [0]'],
    ]);
  });

  test('an exception that is caught ends calls, and one that is not leaves them as they stood', async () => {
    const caught = await traceOf('cpp', source, '2 0 5 0');
    assert.deepEqual([caught.output, momentAt(caught, lineOf(source, '<< thrown')).state.call?.depth], ['7', 2]);
    const uncaught = await traceOf('cpp', source, '2 0 5 1');
    const line = lineOf(source, 'throw 7');
    assert.deepEqual(
      [uncaught.fault, uncaught.steps.at(-1)?.line, momentAt(uncaught, line).state.call?.depth],
      ['thrown', line, 5],
    );
  });
});

test('of an array of nodes, only those that are filled in or pointed at are the ring’s', async () => {
  const source = `struct node { int id; struct node *next; } pool[1000];
int main(void) {
  for (int i = 1; i <= 3; i++) pool[i] = (struct node){i, &pool[i + 1]};
  return pool[1].id - 1;
}`;
  const members = surveyOf(await traceOf('c', source)).family?.members.values() ?? [];
  assert.deepEqual(
    [...members].map(({ firsts }) => firsts.get('id')),
    [1, 2, 3, 0],
  );
});
