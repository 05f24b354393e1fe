// What compiles under other compilers compiles here, and what does not is explained.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import type { LanguageId } from '../../web/programs/languages/index.js';
import { assertHas, type Expected, markedLine } from './cases.js';
import { compiled, programOf, request, runnerFor } from './support.js';

const c = String.raw;

/** Each is given the input `4 6`. */
const RUNS: [name: string, LanguageId, source: string, Expected][] = [
  [
    'the habits of Visual C++ and of old C',
    'c',
    c`#include "stdafx.h"
#include <Windows.h>
#include <conio.h>
int read(void) { int n; scanf_s("%d", &n); return n; }
void main() {
  __int64 n = read(); long static long m; char text[9]; DWORD start = GetTickCount();
  SetConsoleOutputCP(CP_UTF8); srand(time(0)); scanf("%I64d", &m);
  late(itoa(-n, text, 10)); printf_s("%I64d %d %.1Lf", n << 40, m, 1.5L);
  system("pause"); getch();
  return;
}
void late(char *text) { printf("%s ", text); }`,
    { ending: 'exit', exitCode: 0, output: '-4 4398046511104 6 1.5' },
  ],
  [
    'the habits of g++',
    'cpp',
    c`#include <bits\stdc++.h>
#define int long long
using namespace std;
int count, next[9];
signed main(signed argc, char **argv) {
  int n, m; char *word = new char[9];
  cin >> n >> word; m = atoi(word);
  int gcd = __gcd(n, m), seen[n] = {0}, first[n][2] = {{7}}, after = 1;
  count = next[1] + seen[3] + first[0][0] + first[3][1] + after;
  cout << gcd << ' ' << std::__lg(m) << ' ' << count << ' ' << *std::next(seen) << argc;
}`,
    { output: '2 2 8 01' },
  ],
  [
    'a contest’s files',
    'c',
    c`#include <stdio.h>
int main() { int n; freopen("ring.in", "r", stdin); freopen("ring.out", "w", stdout);
  scanf("%d", &n); printf("%d", n); fclose(stdin); fclose(stdout); }`,
    { output: '4', files: ['ring.in', 'ring.out'] },
  ],
  [
    'a contest’s files as streams',
    'cpp',
    `#include <fstream>
int main() { std::ifstream in("input.txt"); std::ofstream out("output.txt"); int n, m; in >> n >> m; out << n + m; }`,
    { ending: 'exit', output: '10' },
  ],
  [
    'a file of its own',
    'c',
    c`#include <stdio.h>
int main() { FILE *log = fopen("log.txt", "w"); fputs("kept out", log); fclose(log); puts("shown");
  fopen("names.txt", "r"); // HERE
}`,
    { ending: 'untested', cause: 'file', output: 'shown\n' },
  ],
  [
    'a throw in a program with no catch',
    'cpp',
    'int main() {\n  throw 1; // HERE\n}',
    { ending: 'crash', fault: 'thrown' },
  ],
  ['a global array of 400 MB', 'c', 'int a[100000000];\nint main() { return a[99999999] += 5; }', { exitCode: 5 }],
];

for (const [name, language, source, expected] of RUNS) {
  test(name, async () => {
    const program = await programOf(language, source);
    assert.equal(program.language, language);
    assertHas(await program.run(request('4 6\n', { atEnd: 'stop' })), { line: markedLine(source), ...expected });
  });
}

const REFUSALS: [name: string, LanguageId, source: string, Expected][] = [
  ['no main', 'c', '// int main() {}', { advice: /no main/ }],
  ['a misspelt main', 'cpp', 'int min2() { return 0; }\nint mian() {} // HERE', { advice: /spelt mian/ }],
  [
    'a misspelt function',
    'c',
    'int main() {\n  prinf("1"); // HERE\n}',
    { advice: /prinf is used, but never defined/ },
  ],
  ['a Chinese comma after a space', 'c', 'int main() {\n  int n ，k; // HERE\n}', { advice: /Chinese punctuation/ }],
  ['a Chinese semicolon', 'c', 'int main() {\n  int seat = 0； // HERE\n}', { advice: /Chinese punctuation/ }],
  ['a second file', 'c', '#include "list.h" // HERE\nint main() {}', { cause: 'file', advice: /needs list.h/ }],
  ['a library', 'c', '#include <graphics.h> // HERE\nint main() {}', { cause: 'library' }],
  ['more of Windows than is here', 'c', '#include <windows.h>\nint main() { COORD at; } // HERE', { cause: 'library' }],
  ['arrays larger than the memory', 'c', 'int a[300000000]; int main() { return a[1]; }', { cause: 'size' }],
  [
    'a template with no end',
    'cpp',
    'template <int N> struct Seat { enum { at = Seat<N - 1>::at }; }; // HERE\nint main() { return Seat<41>::at; }',
    { advice: /template keeps asking/ },
  ],
];

for (const [name, language, source, expected] of REFUSALS) {
  test(`${name} is named`, async () =>
    assertHas(await compiled(language, source), { line: markedLine(source), cause: undefined, ...expected }));
}

test('C that needs C++ is run as C++, and no-break spaces are read as spaces and named', async () => {
  const source = '// a\u00A0comment\nvoid set(int &n) { n = 7; }\nint main() {\u00A0int n; set(n); return n; }';
  const program = await programOf('c', source);
  assert.deepEqual([program.language, (await program.run(request())).exitCode], ['cpp', 7]);
  assertHas(program.warnings[0], { line: 3, advice: /no-break spaces/ });
});

test('aborting stops a compile that would not end, and the next one works', async () => {
  const doubling = Array.from({ length: 40 }, (_, at) => `#define X${at + 1} X${at} X${at}`).join('\n');
  const runner = await runnerFor('c');
  await assert.rejects(
    runner.compile({ source: `#define X0\n${doubling}\nX40` }, AbortSignal.timeout(300)),
    /timeout/i,
  );
  assertHas(await (await programOf('c', 'int main() { return 3; }')).run(request()), { exitCode: 3 });
});

test('a recursive call may swap parameters that began as the same constant', async () => {
  const search = await programOf('c', readFileSync('web/puzzles/balls/listings/plain/plain.c', 'utf8'));
  assert.equal((await search.run(request('1\n0 1 2 3 4'))).output, '0 + 0 - 0 \n');
});

test('the pack has the standard headers, also for C that turns out to be C++, and none for a processor', async () => {
  const including = (names: string) => `${names.replace(/(\S+) ?/g, '#include <$1>\n')}int main() { return 0; }`;
  await programOf(
    'c',
    including('float.h inttypes.h iso646.h limits.h stdarg.h stdatomic.h stdbool.h stddef.h tgmath.h'),
  );
  assert.equal((await programOf('c', including('chrono complex ranges regex variant'))).language, 'cpp');
  assertHas(await compiled('cpp', including('immintrin.h')), { cause: 'library' });
});
