// The same programs print the same here and under the system's gcc, g++ and python3.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { sample } from './native.js';
import { programOf, request } from './support.js';

/** Each sample, with the number of its methods. */
const SAMPLES = {
  'rings.c': 5,
  'features.c': 1,
  'containers.cc': 4,
  'features.cc': 1,
  'rings.py': 4,
  'features.py': 1,
};
const RINGS = ['1 1', '2 5', '41 3', '150 17'];

for (const [name, methods] of Object.entries(SAMPLES)) {
  const { language, tool, isInstalled, source, build } = sample(name);
  test(name, { skip: !isInstalled && !process.env.CI && `${tool} is not installed` }, async () => {
    const inputs = RINGS.flatMap((ring) => Array.from({ length: methods }, (_, method) => `${method} ${ring}\n`));
    const outcomes = await (await programOf(language, source)).runAll(inputs.map((input) => request(input)));
    const [command, ...args] = build('-O0');
    const natively = (input: string) => execFileSync(command, args, { input, encoding: 'utf8' });
    assert.deepEqual(
      outcomes.map(({ ending, output, errors, line }) => ({ ending, output, errors, line })),
      inputs.map((input) => ({ ending: 'exit', output: natively(input), errors: '', line: undefined })),
    );
  });
}
