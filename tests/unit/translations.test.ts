import assert from 'node:assert/strict';
import { test } from 'node:test';
import { filesIn } from './files.js';

const HAN = /\p{Script=Han}/u;
const LITERAL = String.raw`(?:'(?:[^'\\\n]|\\.)*'|\x60(?:[^\x60\\]|\\.)*\x60)`;
const PAIR = new RegExp(String.raw`\ben:\s*(${LITERAL}),\s*zh:\s*(${LITERAL})`, 'g');

const withoutValues = (literal: string) => literal.replace(/\$\{[^}]*\}/g, ' ');
const sources = filesIn('web', /\.ts$/);
const phrases = sources.flatMap(({ path, text }) =>
  [...text.matchAll(PAIR)].map(([, en, zh]) => ({ path, en: withoutValues(en), zh: withoutValues(zh) })),
);

test('every English sentence has a Chinese one', () => {
  assert.ok(phrases.length > 300);
  assert.deepEqual(
    phrases.filter(({ en, zh }) => /\b[a-z]{3,} [a-z]{3,}/.test(en) && !HAN.test(zh)),
    [],
  );
});

test('no English text is written in Chinese', () => {
  assert.deepEqual(
    phrases.filter(({ en, zh }) => en === zh && /\p{Script=Han}{4}/u.test(en)),
    [],
  );
});

test('templates hold no words of their own', () => {
  const words = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/(?<!=)>([A-Z][a-z]{2,}[ a-z.]*|\p{Script=Han}+)<\//gu)].map(([, found]) => `${path}: ${found}`),
  );
  assert.deepEqual(words, []);
});
