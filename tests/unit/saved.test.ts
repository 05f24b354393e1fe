import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { addItem, type Item, readSaved, readSavedFile, SAVED_LIMITS, writeSaved } from '../../web/app/saved/format.js';
import { LabError } from '../../web/engine/lab-error.js';

const fixture = readFileSync(new URL('../fixtures/saved-version-1.json', import.meta.url), 'utf8');
const work = {
  scenes: [
    { name: '周一：约瑟夫', content: '#/fox?n=41&m=3&step=5&v=1' },
    { name: 'Dudeney', content: '#/balls?moves=1,2,3&n=15&v=1' },
  ],
  rosters: [{ name: '三班', content: '阿朵:3:0.8;Ben:2.5:1;乐乐:3.2:0.9' }],
};
const seeded = { seed: 20_261_225, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const edited = (change: object) => JSON.stringify({ ...JSON.parse(fixture), ...change });

test('a version 1 file is read, however an editor saved it', async () => {
  const utf16 = Buffer.from(`\ufeff${fixture}`, 'utf16le');
  for (const bytes of [
    fixture,
    `\ufeff\r\n${fixture.replaceAll('\n', '\r\n')}\r\n`,
    utf16,
    Buffer.from(utf16).swap16(),
  ]) {
    assert.deepEqual(await readSavedFile(new Blob([bytes])), work);
  }
});

test('a refusal names its cause', () => {
  assert.throws(() => readSaved(fixture.slice(0, 200)), /cut short/);
  assert.throws(() => readSaved('name,speed\nAda,3'), /class list/);
  assert.throws(() => readSaved(edited({ version: 2 })), /newer/);
  assert.throws(() => readSaved(edited({ scenes: [{ name: 'a', link: 5 }] })), /scenes\[0\]\.link/);
  assert.throws(() => readSaved(edited({ rosters: undefined })), /rosters/);
});

test('limits hold from both sides', async () => {
  const scenes = (length: number, name = 'a') => edited({ scenes: Array(length).fill({ name, link: '#/fox' }) });
  assert.equal(readSaved(scenes(SAVED_LIMITS.items)).scenes.length, SAVED_LIMITS.items);
  assert.throws(() => readSaved(scenes(SAVED_LIMITS.items + 1)), { code: 'too_large' });
  assert.ok(readSaved(scenes(1, 'a'.repeat(SAVED_LIMITS.nameCharacters))));
  assert.throws(() => readSaved(scenes(1, 'a'.repeat(SAVED_LIMITS.nameCharacters + 1))), /name/);
  const padded = (size: number) => new Blob([fixture, ' '.repeat(size - Buffer.byteLength(fixture))]);
  assert.deepEqual(await readSavedFile(padded(SAVED_LIMITS.fileBytes)), work);
  await assert.rejects(readSavedFile(padded(SAVED_LIMITS.fileBytes + 1)), { code: 'too_large' });
});

test('a name that is shortened for its number keeps whole characters', () => {
  const name = `x${'🦊'.repeat(SAVED_LIMITS.nameCharacters / 2 - 1)}`;
  assert.match(addItem([{ name, content: 'a' }], { name, content: 'b' }).name, /^x(🦊)+ \(2\)$/u);
});

test('adding never replaces, and adding again changes nothing', () => {
  const text = fc.string({ unit: 'binary', minLength: 1 }).map((each) => `x${each}x`);
  const name = fc.oneof(fc.constantFrom('a', 'a (2)', 'b'.repeat(SAVED_LIMITS.nameCharacters)), text);
  const property = fc.property(fc.array(fc.record({ name, content: text })), (items) => {
    const scenes: Item[] = [];
    for (const item of items) assert.equal(addItem(scenes, item).content, item.content);
    const once = structuredClone(scenes);
    for (const item of items) addItem(scenes, item);
    assert.equal(new Set(scenes.map((item) => item.name)).size, scenes.length);
    assert.deepEqual(readSaved(writeSaved({ scenes, rosters: [] })).scenes, once);
  });
  fc.assert(property, seeded);
});

test('any file is read or refused with a LabError', async () => {
  const bytes = Buffer.from(fixture);
  const spliced = fc
    .tuple(fc.nat(bytes.length), fc.nat(9), fc.uint8Array({ maxLength: 4 }))
    .map(([at, cut, put]) => Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]));
  const value = fc.oneof(fc.jsonValue(), fc.array(fc.record({ name: fc.jsonValue(), link: fc.jsonValue() })));
  const reshaped = fc.dictionary(fc.constantFrom('format', 'version', 'scenes', 'rosters'), value).map(edited);
  const property = fc.asyncProperty(fc.oneof(spliced, reshaped, fc.json(), fc.uint8Array()), async (file) => {
    const read = await readSavedFile(new Blob([file])).catch((error) => assert.ok(error instanceof LabError, error));
    if (read) assert.deepEqual(readSaved(writeSaved(read)), read);
  });
  await fc.assert(property, seeded);
});
