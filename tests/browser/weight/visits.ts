// What a first visit fetches. The tests hold it to a budget, and the benchmark prints it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { PUZZLE_NAMES } from '../../../web/puzzles/index.js';
import { CORS, scriptTag, serveCarelessly, servePage } from '../host.js';
import { dist } from '../server.js';
import { openApp } from '../support.js';

/** Most widgets are the fox's. */
export const budgetOf = ({ markup }: Visit) => (markup?.includes('"fox"') ? 70_000 : 100_000);

export interface Fetched {
  name: string;
  /** Gzipped. */
  bytes: number;
}

export interface Visit {
  name: string;
  /** Someone else's page. Without one, the visit is to the front page. */
  markup?: string;
  use?(page: Page): Promise<void>;
}

const playStep = (page: Page) => page.getByRole('button', { name: 'Next step' }).click();

export const VISITS: Visit[] = [
  ...PUZZLE_NAMES.flatMap((puzzle) => [
    { name: `A ${puzzle} widget`, markup: `<ring-lab puzzle="${puzzle}"></ring-lab>`, use: playStep },
    { name: `A bare ${puzzle} figure`, markup: `<ring-lab puzzle="${puzzle}" bare></ring-lab>` },
  ]),
  { name: 'The front page' },
];

export const totalBytes = (files: Fetched[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);

export const fetched = (name: string): Fetched => ({ name, bytes: gzipSync(readFileSync(join(dist, name))).length });

/** Counted at the server, which also sees what workers ask for. */
export async function filesOf(browser: Browser, { markup, use }: Visit): Promise<Fetched[]> {
  const site = await serveCarelessly(CORS);
  const host = await servePage(scriptTag(site) + markup);
  const page = await browser.newPage({ serviceWorkers: 'block', locale: 'en' });
  await (markup ? openApp(page, host.url) : page.goto(site.url));
  await use?.(page);
  await page.waitForLoadState('networkidle');
  await Promise.all([page.close(), site.stop(), host.stop()]);
  return [...new Set(site.requests)].map(fetched);
}
