import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import type { LabError } from 'ring-lab';
import { taskStatement } from '../../../web/engine/tasks/statement.js';
import { type Task, taskText } from '../../../web/engine/tasks/task-text.js';
import { assertRefused, lab, seeded } from '../support.js';
import { inputsOf, numbersIn, problems, STAGES } from './support.js';

const RING = '4 1\n1 0\n4 1\n4 1\n4 1';

const SOLVED: [problem: string, input: string, output: string][] = [
  ['balls', '3 2 1\n1 2 3 4 5', '+ 0 + 0 -'],
  ['balls read=moves,piles k=3 games=5', '1 4 5 10 11 12 13 15', '0 - 0 + +'],
  ['balls read=n moves=1,3,7,8 scoring=misere cases=count words=1,0', '4\n1\n2\n10\n18', '0\n1\n1\n0'],
  ['balls read=n,m scoring=last words=Stan_wins,Ollie_wins cases=eof', '12 3\n13 3', 'Ollie wins\nStan wins'],
  ['balls ask=table read=n,k,moves scoring=last words=W,L', '6 2\n1 3', 'W L W L W L'],
  ['balls ask=move read=n moves=1-3 scoring=last', '14', '2'],
  ['handkerchief cases=count', '2\n12 1 2.05 3\n12 1 2 3', 'escapes\ncaught'],
  ['handkerchief read=run,v1,chase,v2,t', '6 2 9 3 0.1', 'escapes'],
  ['handkerchief ask=critical read=run,v1,v2', '10 2 3', '1.666666667'],
  ['handkerchief ask=chance', '0.8 0.5 2', '0.8'],
  ['handkerchief ask=chance read=n,v1,v2 high=1.5', '12 2 3', '0.5'],
  ['handkerchief ask=best', RING, '3'],
  ['handkerchief ask=chances', RING, '1 1 1'],
  ['handkerchief ask=farthest', '3\n1 2 3', '3'],
  ['track read=length,runnerSpeed,chaserSpeed,lead', '400 4 6 100', '50'],
  ['track direction=opposite k=2', '400 4 6', '80'],
];

test('the ball game, the handkerchief and the track are answered as their keys say', async () => {
  for (const [problem, input, output] of SOLVED)
    assert.equal(await lab.problems.solve({ problem, input }), output, problem);
});

test('a ring of players gives what analyze does', async () => {
  const problem = 'handkerchief ask=best read=n,runner,dropDistance,players';
  for (const input of inputsOf(problem, 'random').slice(0, 25)) {
    const [n, runner, dropDistance, ...pairs] = numbersIn(input);
    const players = Array.from({ length: n }, (_, at) => ({
      name: '',
      speed: pairs[2 * at],
      reaction: pairs[2 * at + 1],
    }));
    const { best } = await lab.handkerchief.analyze({ players, runner, dropDistance, rules: 'opposite' });
    assert.equal(problems.solve({ problem, input }), best.join(' '));
  }
});

const VARIED = [
  ...SOLVED.map(([problem]) => problem),
  'ring ask=left read=passwords,k,n,m numbering=0 counting=skip cases=zeros',
  'ring ask=first read=n,steps',
  'ring ask=order read=n,seats,m numbering=0 max=300',
  'ring ask=safe read=m,start n=12 direction=alternate',
  'ring ask=nth read=n k=20000 m=3',
  'ring ask=pointers read=none n=7 m=3 k=2',
];

test('every generated input is answered and shrinks to valid ones, and a task is spelt, worded and drawn', () => {
  for (const problem of VARIED) {
    const description = problems.describe({ problem });
    const task = description.task as Task;
    assert.equal(problems.describe({ problem: taskText(task) }).problem, description.problem);
    assert.doesNotMatch(JSON.stringify(taskStatement(task, description)), /undefined/);
    for (const stage of STAGES)
      assert.ok(inputsOf(problem, stage).length > 0 || stage === 'edges', `${problem} ${stage}`);
    const inputs = [
      description.example,
      ...inputsOf(problem, 'small', 'random'),
      ...inputsOf(problem, 'full').slice(0, 1),
    ];
    for (const input of inputs) assert.doesNotThrow(() => problems.solve({ problem, input }), `${problem}: ${input}`);
    assert.doesNotThrow(() => problems.picture({ problem, input: description.example }));
    const input = inputsOf(problem, 'random').slice(0, 6).at(-1);
    for (
      let cut = problems.shrink({ problem, input });
      cut;
      cut = problems.shrink({ problem, input, cut: cut.cut + 1 })
    ) {
      assert.doesNotThrow(() => problems.solve({ problem, input: cut?.input }), `${problem}: ${cut.input}`);
    }
  }
});

test('a race is tested on a tie only where plain floating point sees it too', () => {
  const problem = 'handkerchief read=run,t,v1,v2';
  let ties = 0;
  for (const input of inputsOf(problem, ...STAGES)) {
    const [run, t, v1, v2] = numbersIn(input).map(Math.fround);
    const [runner, chaser] = [Math.fround(run / v1), Math.fround(t + Math.fround(run / v2))];
    ties += Number(runner === chaser);
    assert.equal(problems.solve({ problem, input }), runner < chaser ? 'escapes' : 'caught', input);
  }
  assert.ok(ties > 5);
});

const REFUSED: [problem: string, message: RegExp][] = [
  ['ring ask=who', /^ask must be one of survivor, order, .*not “who”/],
  ['ring order', /such as ask=order, not “order”/],
  ['ring m=3 m=4', /“m” is given twice/],
  ['ring k=3', /ask=survivor has no key “k”\. Its keys are ask, read, n, m/],
  ['ring read=n,x', /read must be none, or some of n, m, start.*not “x”/],
  ['ring ask=safe read=n,m,passwords', /not “passwords”/],
  ['ring read=n,n', /n twice/],
  ['ring read=n,m m=3', /m is both read and fixed/],
  ['ring read=n', /needs m: add it to read, or fix it/],
  ['ring ask=nth read=n,m', /needs k/],
  ['ring m=0', /^m must be a whole number from 1 to 2,147,483,647, not “0”/],
  ['ring n=7 start=8', /^start .* 1 to 7, not “8”/],
  ['ring n=7 start=7 numbering=0', /^start .* 0 to 6/],
  ['ring n=3 passwords=1,2', /^n .* 2 to 2/],
  ['ring read=n,m,passwords growth=1', /passwords and growth cannot be used together/],
  ['ring seats=5,6,7', /seats can only be read/],
  ['ring m=2 steps=1,2', /needs n,m or n,steps/],
  ['ring numbering=2', /^numbering must be one of 1, 0/],
  ['ring read=none n=3 m=2 cases=count', /^cases must be one of one,/],
  ['ring max=0', /^max .* from 1 to/],
  ['ring start=40 max=30', /^max .* from 40 to/],
  ['balls words=yes', /^words must be two different words/],
  ['handkerchief v1=0', /^v1 must be a number from 0.0001 to 100000/],
  ['handkerchief ask=chance low=3 high=2', /^low must be a number from 0 to 1.9999/],
  ['handkerchief ask=best read=players,n', /in the order n,players/],
  ['rings', /a task begins with one of ring, balls/],
];

test('a faulty task is refused with its key and range', async () => {
  for (const [problem, message] of REFUSED) {
    await assertRefused(lab.problems.solve({ problem, input: '7 3' }), 'invalid_input', 'problem');
    await assert.rejects(lab.problems.solve({ problem, input: '7 3' }), { message }, problem);
  }
  const inputs: [string, string, RegExp][] = [
    ['ring read=start,n,m', '8 7 3', /^Line 1: start .* 1 to 7/],
    ['ring read=passwords,n,m', '1 2\n3 3', /passwords must be 3 numbers on one line, not 2/],
    ['ring read=n,m,seats', '3 2\n1 3 2', /^Line 2: seats must count up by one from 1/],
    ['ring max=30', '31 3', /^Line 1: n .* 1 to 30/],
    ['ring read=none n=3 m=2', '3 2', /should have ended before “3”/],
    ['handkerchief', '12 1 2.00001 3', /^Line 1: v1 .*four decimals/],
  ];
  for (const [problem, input, message] of inputs)
    await assert.rejects(lab.problems.solve({ problem, input }), { message });
});

test('any words after a family are taken or refused, and what is taken can be tested', () => {
  const keys =
    'n m k start firstHole growth steps passwords seats moves piles games players runner gaps low high run lead max';
  const names = fc.constantFrom(...keys.split(' '));
  const word = fc.oneof(
    fc
      .tuple(names, fc.constantFrom('0', '1', '2', '5', '1,2', '0.5', '2,3,4,5', '2147483647'))
      .map((pair) => pair.join('=')),
    fc.uniqueArray(names, { maxLength: 3 }).map((read) => `read=${read.join() || 'none'}`),
    fc.constantFrom('numbering=0', 'counting=skip', 'cases=zeros', 'cases=count', 'scoring=last', 'decimals=0'),
  );
  const asks = ['ring', 'ring ask=left', 'ring ask=queue', 'ring ask=safe', 'balls', 'balls ask=table', 'track'];
  const opening = fc.constantFrom(
    ...asks,
    ...['escape', 'chance', 'best', 'farthest'].map((ask) => `handkerchief ask=${ask}`),
  );
  let taken = 0;
  const property = fc.property(opening, fc.array(word, { maxLength: 3 }), (family, words) => {
    const problem = [family, ...words].join(' ');
    try {
      problems.describe({ problem });
    } catch (error) {
      return assert.equal((error as LabError).field, 'problem', `${problem}: ${error}`);
    }
    taken++;
    const small = inputsOf(problem, 'small');
    assert.ok(small.length > 0, problem);
    for (const input of [problems.describe({ problem }).example, small[0], small.at(-1)]) {
      assert.doesNotThrow(() => problems.solve({ problem, input }), `${problem}: ${input}`);
    }
  });
  fc.assert(property, { ...seeded, numRuns: 1000 });
  assert.ok(taken > 200);
});

test('a judge’s problem says which task it is a format over, by the task’s names', () => {
  const { task, form, kind } = problems.describe({ problem: 'poj-3517' });
  assert.deepEqual([task?.text, kind], ['ring ask=survivor read=n,m,firstHole cases=zeros', 'number']);
  assert.deepEqual(
    form.variables.map(({ name, label }) => [name, label].join()),
    ['n,n', 'm,k', 'firstHole,m'],
  );
  assert.deepEqual(problems.describe({ problem: 'hdu-1222' }).form.lines, [['m', 'n']]);
  assert.equal(problems.describe({ problem: 'uva-151' }).task, undefined);
  assert.deepEqual(problems.cases({ problem: 'uva-11351', input: '1\n5 2' })[0].items, ['3']);
  assert.deepEqual(problems.cases({ problem: 'uva-133', input: '3 1 1' })[0].items, ['1', '3', '2']);
});

test('an input is written from named numbers, or they are said to be outside', () => {
  const written = (problem: string, numbers: object) => {
    const { input, outside } = problems.write({ problem, cases: [numbers] });
    return input ?? outside.en;
  };
  assert.equal(written('leetcode-1823', { n: 5, m: 2 }), 'n = 5, k = 2\n');
  assert.equal(written('ring read=m,passwords cases=zeros', { m: 4, passwords: [1, 2] }), '4\n1 2\n0\n');
  assert.equal(written('ring read=n,m,seats', { n: 3, m: 2 }), '3 2\n1 2 3\n');
  assert.equal(written('pta-7-28', { n: 41, m: 3, start: 1 }), '41\n');
  assert.match(written('pta-7-28', { n: 41, m: 4 }), /m is always 3/);
  assert.match(written('luogu-p1996', { n: 101, m: 4 }), /n must be .* 1 to 100/);
  assert.match(written('ring', { n: 7 }), /m is missing/);
  assert.match(written('ring', { n: 7.5, m: 2 }), /n must be a whole number/);
  assert.match(written('passwords', { n: 3, m: 2, passwords: [1] }), /passwords must be 3 numbers/);
});

test('each mistake says what it would print, and generated inputs show all but overflow', () => {
  const rows = problems.mistakes({ problem: 'ring ask=first read=n,start,m,k', input: '7 2 3 3' });
  const printed = (id: string) => rows.filter((row) => row.id === id).map(({ items, ending }) => `${items} ${ending}`);
  assert.deepEqual(['zeroBased', 'nextHole', 'advancesAgain', 'unclosed'].flatMap(printed), [
    '3,6,2 finished',
    '5,1,4 finished',
    '4,1,6 finished',
    '4,7 badPointer',
  ]);
  for (const problem of ['survivor', 'order', 'pta-8-4', 'lanqiao-2016', 'handkerchief', 'handkerchief ask=chance']) {
    const all = inputsOf(problem, 'small').flatMap((input) => problems.mistakes({ problem, input }));
    const hidden = new Set(all.map(({ id }) => id));
    for (const { id, differs } of all) if (differs) hidden.delete(id);
    assert.deepEqual(
      [...hidden].filter((id) => id !== 'overflow' && (id !== 'moduloN' || problem !== 'pta-8-4')),
      [],
      problem,
    );
  }
});

const CONSOLES: [problem: string, input: string, output: string, verdict: string, mistake?: string][] = [
  ['ring ask=order read=n,start,m', '7 2 3', '请输入n,k,m：7 2 3\n出列顺序：4->7->3->1->6->2->5', 'right'],
  ['ring ask=order read=n,start,m', '7 2 3', '5 1 4 2 7 3 6', 'wrong', 'nextHole'],
  ['ring ask=left read=n,m,k', '41 3 2', '最后剩下：31 16', 'right'],
  ['ring ask=left read=n,m,k cases=count', '2\n41 3 2\n7 3 2', '31 16\n4 1', 'right'],
  ['ring ask=left read=n,m,k', '41 3 2', '30 15', 'wrong', 'zeroBased'],
  ['ring ask=first read=n,m,k', '7 3 2', '6 3', 'wrong'],
  ['ring ask=turns', '5 3', '3 1 5 2 4', 'wrong', 'inverse'],
  [
    'ring ask=safe read=none n=10 m=1 growth=1',
    '',
    '兔子可能在第2号洞\n兔子可能在第4号洞\n兔子可能在第7号洞\n兔子可能在第9号洞',
    'right',
  ],
  ['balls read=n,m scoring=last', '12 3', '后手必胜', 'right'],
  ['balls read=n,m scoring=last', '12 3', 'First', 'wrong', 'anyLine'],
  ['balls read=n,m scoring=last words=0,1', '12 3', 'Result: 1', 'right'],
  ['balls read=n,m scoring=last words=Grass,Rabbit', '12 3', 'grass', 'wrong', 'anyLine'],
  ['balls read=n,m scoring=last words=first,second', '12 3', '先手必败', 'right'],
  ['handkerchief', '12 1 2.05 3', '被抓住了', 'wrong', 'wrongSpeed'],
  ['handkerchief ask=chance', '1 0.5 2', '逃脱概率：66.7%', 'right'],
  ['handkerchief ask=critical read=run,v1,v2', '10 2 3', 'critical = 1.67', 'right'],
  ['track', '400 4 7', 'Answer: 133.33', 'right'],
  ['track', '400 4 7', '36.36', 'wrong', 'wrongClosingSpeed'],
];

test('a task’s output is marked by the kind of its answer', async () => {
  for (const [problem, input, output, verdict, mistake] of CONSOLES) {
    const marking = await lab.problems.check({ problem, input, output });
    assert.equal(marking.verdict, verdict, `${problem}: ${output} was read as ${marking.given}`);
    const smallest = marking.mistakes.find(({ id }) => id === mistake)?.smallest;
    if (mistake) assert.equal(await lab.problems.solve({ problem, input: smallest?.input as string }), smallest?.right);
  }
});
