import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dist } from '../server.js';
import { expect, test } from '../support.js';
import { budgetOf, filesOf, totalBytes, VISITS } from './visits.js';

for (const visit of VISITS) {
  test(`${visit.name} fetches at most ${budgetOf(visit) / 1000} kB gzipped, and none of the author's kit`, async ({
    browser,
  }) => {
    const files = await filesOf(browser, visit);
    expect(files.filter(({ name }) => name.endsWith('.wasm'))).toHaveLength(visit.markup ? 1 : 0);
    expect(totalBytes(files), JSON.stringify(files)).toBeLessThanOrEqual(budgetOf(visit));
    expect(files.filter(({ name }) => readFileSync(join(dist, name)).includes('spinbutton'))).toEqual([]);
  });
}
