import assert from 'node:assert/strict';
import { after } from 'node:test';
import { LabError, type LabErrorCode, load } from 'ring-lab';

/** The built package, as a user gets it. */
export const lab = await load();
after(() => lab.dispose());

export async function assertRefused(call: Promise<unknown>, code: LabErrorCode, field: string | undefined) {
  await assert.rejects(call, (error) => {
    assert.ok(error instanceof LabError, `${error} is not a LabError`);
    assert.deepEqual({ code: error.code, field: error.field }, { code, field }, error.message);
    assert.match(error.text.zh, /\p{Script=Han}/u);
    return true;
  });
}

export function assertClose(actual: number, expected: number, tolerance = 1e-9) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/** Settings for fast-check: seeded and quick. */
export const seeded = { seed: 20_261_225, numRuns: 200 };
