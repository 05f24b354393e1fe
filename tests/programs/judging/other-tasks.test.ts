// A program that was written for another task than the chosen one is offered that task, and is not blamed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reportOn, testReports } from './support.js';

const RECURRENCE = `def last(n, m):
    seat = 0
    for size in range(2, n + 1):
        seat = (seat + m) % size
    return seat + 1
`;
const LANQIAO = 'balls ask=verdict read=n moves=1,3,7,8 scoring=misere cases=count';

const overboard = (step: string) => `ring = list(range(1, 31))
while len(ring) > 15:
    for _ in range(${step}):
        ring.append(ring.pop(0))
    print(ring.pop(0), "leaves")
`;

const faultyOrder = (head: string, start: string) => `${head}
ring, at = list(range(1, n + 1)), ${start}
while ring:
    at = (at + m - 1) % len(ring)
    print(ring.pop(at))
    at += len(ring) < 5`;

const ofElements = (step: string) => `m, n = int(input()), int(input())
ring, at = [int(input()) for _ in range(n)], 0
while ring:
    at = (at + ${step}) % len(ring)
    print(ring.pop(at))`;

/** It is faulty. Its step is a setting, and its ring of 100 is written into the logic. */
const heldRing = (step: number) => `#include <stdio.h>
int main(void) {
  int m = ${step}, seat = 0;
  for (int size = 1; size < 100; size++) seat = (seat + m) % size;
  printf("%d", seat);
}`;

testReports(
  'c',
  [3, 4].map((step) => ({
    name: `a step of ${step} in the source is not taken for the size of the ring`,
    problem: 'ring read=n m=3',
    verdict: 'unclear',
    source: heldRing(step),
  })),
);

testReports('python', [
  {
    name: 'one that reads its ring’s elements is given the seats’ numbers',
    problem: 'order',
    verdict: 'unclear',
    offer: 'ring ask=order read=m,n,seats',
    source: ofElements('m - 1'),
  },
  {
    name: 'one that counts through its elements rightly passes',
    problem: 'ring ask=order read=m,n,seats',
    verdict: 'passed',
    source: ofElements('m - 1'),
  },
  {
    name: 'one that counts an element too far fails on the least ring',
    problem: 'ring ask=order read=m,n,seats',
    verdict: 'wrong',
    input: '1\n2\n1\n2',
    source: ofElements('m'),
  },
  ...['m - 1', 'm - 1 + (len(ring) < 5)'].map((step) => ({
    name: `one that counts ${step} through a line of elements does not take n for a ring of one`,
    problem: 'order',
    verdict: 'unclear' as const,
    offer: 'ring ask=order read=seats,m',
    source: ofElements(step).replace(/.*\n.*/, 'ring, m, at = input().split(), int(input()), 0'),
  })),
  {
    name: 'a range that is taken for a list',
    problem: 'survivor',
    verdict: 'crash',
    says: 'list(range(…))',
    source: 'n, m = map(int, input().split())\nring = range(1, n + 1)\nring.remove(1)',
  },
  {
    name: 'one that asks for n again and again does not take m for another ring',
    problem: 'survivor',
    verdict: 'unclear',
    offer: 'ring ask=survivor read=n m=2',
    says: 'each number for a case',
    source: `${RECURRENCE}while True:\n    try:\n        n = int(input())\n    except ValueError:\n        break\n    print(last(n, 2))`,
  },
  {
    name: 'one that asks for both again and again, and is always wrong, is judged',
    problem: 'survivor',
    verdict: 'wrong',
    input: '1\n1',
    source: `${RECURRENCE}while True:\n    print(last(int(input()), int(input())) - 1)`,
  },
  {
    name: 'the first to count is the first to leave',
    problem: 'survivor',
    verdict: 'unclear',
    offer: 'ring ask=survivor read=n m=2 firstHole=1',
    source: `${RECURRENCE}n = int(input())\nprint(last(n - 1, 2) + 1 if n > 1 else 1)`,
  },
  {
    name: 'a ball game with a fault is known by its moves',
    problem: 'survivor',
    verdict: 'unclear',
    offer: `${LANQIAO} words=1,0`,
    source: `wins = [1]
for pile in range(1, 999):
    wins.append(int(any(not wins[pile - move] for move in [1, 3, 7, 8] if move < pile - 1)))
for _ in range(int(input())):
    print(wins[int(input())])`,
  },
  {
    name: 'a fox with a fault is known by its holes',
    problem: 'survivor',
    verdict: 'unclear',
    offer: 'ring ask=safe read=none n=10 m=1 growth=1',
    source: 'holes, looks = 10, 1000\nprint(min(set(range(holes)) - {turn * turn % holes for turn in range(looks)}))',
  },
  {
    name: 'half of the ship, by two methods that are timed',
    problem: 'survivor',
    verdict: 'unclear',
    offer: 'ring ask=first read=n m=9 k=15',
    source: `import time\n${overboard('8')}print("at", time.time())\n${overboard('8')}`,
  },
  {
    name: 'a function that is tried on several cases',
    problem: 'survivor',
    verdict: 'passed',
    says: 'last was called',
    source: `${RECURRENCE}for case in ["7 3", "14 2"]:\n    print(case, last(*map(int, case.split())))`,
  },
  {
    name: 'a case of its own that is only large',
    problem: 'survivor',
    verdict: 'passed',
    source: `n, m = 9970, 4000
ring = __import__("collections").deque(range(1, n + 1))
while len(ring) > 1:
    for _ in range(m - 1):
        ring.rotate(-1)
    ring.popleft()
print(ring[0])`,
  },
  {
    name: 'a faulty order that it holds',
    problem: 'survivor',
    verdict: 'unclear',
    offer: 'ring ask=order read=n,m',
    source: faultyOrder('n, m = 9, 4', '0'),
  },
  {
    name: 'a ring that is smaller than its step is known by its seats',
    problem: 'order',
    verdict: 'wrong',
    says: 'n = 7, m = 20',
    source: faultyOrder('m, n = 20, 7', '0'),
  },
  {
    name: 'a crash that no input had a part in shows none',
    problem: 'survivor',
    verdict: 'crash',
    input: '',
    says: 'had read nothing',
    source: 'print([0][1]) # HERE',
  },
]);

testReports('python', [
  {
    name: 'one that reads nothing is not taken to have read a sample whose answer it prints',
    problem: 'survivor',
    verdict: 'passed',
    says: 'n = 5, m = 4',
    source: `${RECURRENCE}print(last(5, 4))`,
  },
  {
    name: 'a function is not blamed for the 1 that its caller adds',
    problem: 'survivor',
    verdict: 'unclear',
    offer: 'ring ask=survivor read=n,m numbering=0',
    source: `${RECURRENCE.replace('seat + 1', 'seat')}for case in ["7 3", "14 2"]:\n    print(last(*map(int, case.split())) + 1)`,
  },
  {
    name: 'a start and an answer from 0, which agree with those from 1 on most inputs',
    problem: 'survivor',
    verdict: 'unclear',
    offer: 'ring ask=survivor read=n,start,m numbering=0',
    source: `${RECURRENCE}n, start, m = map(int, input().split())\nprint((last(n, m) - 1 + start) % n)`,
  },
  {
    name: 'one that gives up unless it gets three numbers with commas',
    problem: 'ring read=n m=3',
    verdict: 'unclear',
    offer: 'ring ask=survivor read=n,start,m',
    source: `${RECURRENCE}given = input().split(",")
if len(given) != 3: exit(1)
n, start, m = map(int, given)
print((last(n, m) + start - 2) % n + 1)`,
  },
  {
    name: 'the ring, with zeros for those who have left',
    problem: 'survivor',
    verdict: 'passed',
    source: `${RECURRENCE}n, m = map(int, input().split())\nleft = last(n, m)\nprint([seat * (seat == left) for seat in range(1, n + 1)])`,
  },
  { name: 'one that does nothing', problem: 'survivor', verdict: 'unclear', says: 'prints nothing', source: 'n = 10' },
  {
    name: 'the first of several orders that it holds',
    problem: 'order',
    verdict: 'passed',
    says: 'n = 7, m = 3',
    source: `def play(n, m):
    ring, at = list(range(1, n + 1)), 0
    print([ring.pop(at := (at + m - 1) % len(ring)) for _ in range(n)])
play(7, 3)
play(12, 5)`,
  },
  {
    name: 'a judge’s problem that no task covers',
    problem: 'survivor',
    verdict: 'unclear',
    offer: 'uva-440',
    source: `${RECURRENCE}import sys
for n in map(int, sys.stdin.read().split()):
    m = 1
    while n and last(n - 1, m) != 1:
        m += 1
    print(m if n else "")`,
  },
]);

const COMMANDED = {
  python: `import sys\n${RECURRENCE}print(last(int(sys.argv[1]), int(sys.argv[2])))`,
  c: `int main(int argc, const char *argv[]) {
  int n = atoi(argv[1]), m = argc > 2 ? atoi(argv[2]) : 3, seat = 0;
  for (int size = 2; size <= n; size++) seat = (seat + m) % size;
  printf("%d", seat + 1);
}`,
  java: `class Ring { public static void main(String[] args) {
  int n = Integer.parseInt(args[0]), m = Integer.parseInt(args[1]), seat = 0;
  for (int size = 2; size <= n; size++) seat = (seat + m) % size;
  System.out.println(seat + 1);
} }`,
};

for (const language of ['python', 'c', 'java'] as const) {
  const source = COMMANDED[language];
  testReports(language, [{ name: 'arguments', problem: 'survivor', verdict: 'passed', says: 'command-line', source }]);
}

test('of three numbers that a faulty program holds, the user points out one', async () => {
  const [task, source] = ['ring ask=order read=n,start,m', faultyOrder('n, first, m = 10, 5, 3', 'first - 1')];
  assert.deepEqual((await reportOn('survivor', 'python', source)).guesses, [task]);
  assert.deepEqual((await reportOn(task, 'python', source)).asks, ['start']);
  const { verdict, notes } = await reportOn(task, 'python', source, { holds: { start: 5 } });
  assert.deepEqual([verdict, notes[0].en.match(/holds ([^.]*)/)?.[1]], ['wrong', 'n = 10, start = 5, m = 3']);
});

test('a program that forgets its passwords is offered them too', async () => {
  const source = ofElements('m - 1').replace('at = [int(input()) for _', 'at = [input() and seat + 1 for seat');
  const { fits, guesses } = await reportOn('order', 'python', source);
  assert.deepEqual([fits, guesses], [['ring ask=order read=m,n,seats'], ['ring ask=order read=m,n,passwords']]);
});

test('a program that is slow on a large ring is still tried on a hundred seats with a large step', async () => {
  const source = `n, m = map(int, input().split())
ring = list(range(1, n + 1))
while len(ring) > 1:
    at = (m - 1) % len(ring)
    ring = [seat for seat in ring[at + 1 :] + ring[:at] for _ in range(30)][::30]
print(ring[0])`;
  const { verdict, upTo } = await reportOn('survivor', 'python', source);
  assert.deepEqual([verdict, Number(upTo) >= 100], ['passed', true], String(upTo));
});

test('one that counts an element too far is offered the usual count beside its own', async () => {
  const { fits, guesses } = await reportOn('order', 'python', ofElements('m'));
  assert.deepEqual(
    [fits[0], guesses],
    ['ring ask=order read=m,n,seats counting=skip', ['ring ask=order read=m,n,seats']],
  );
});
