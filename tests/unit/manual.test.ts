import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { readInteger } from '../../web/engine/text/numbers.js';
import { filesIn, manualPages } from './files.js';

const evaluate = (source: string) => new Function(`return ${source}`)();

const limitsInCode = [
  ...[...filesIn('web', /\.ts$/), ...filesIn('scripts', /\.ts$/)]
    .flatMap(({ text }) => [...text.matchAll(/export const \w*(?:LIMITS|[lL]imits) = (\{.*?\});/gs)])
    .flatMap(([, object]) => Object.entries(evaluate(object))),
  ...filesIn('cpp', /limits\.hpp$/)
    .flatMap(({ text }) => [...text.matchAll(/constexpr \S+ (\w+) = (.+);/g)])
    .map(([, name, value]) => [name, evaluate(value.replaceAll("'", ''))]),
];

test('the limits page lists every limit in the code, with its value, and no other', () => {
  const rows = [...readFileSync('docs/limits.md', 'utf8').matchAll(/^\| `(\w+)` +\| ([^|]+?) +\|/gm)];
  const listed = rows.map(([, name, value]) => `${name} ${value.includes('e-') ? value : readInteger(value, name)}`);
  assert.ok(listed.length > 50);
  assert.deepEqual(listed.sort(), limitsInCode.map(([name, value]) => `${name} ${value}`).sort());
});

test('every link in the manual leads to a file', () => {
  for (const { path, text } of manualPages()) {
    for (const [, target] of text.matchAll(/\]\(([\w./-]+\.\w+)(?:#[\w-]+)?\)/g)) {
      assert.ok(existsSync(join(dirname(path), target)), `${path} links to ${target}`);
    }
  }
});
