// The longest task of the main thread, while a page is used hard.
import type { Page } from '@playwright/test';
import { duration, median, table, verdict } from '../report.js';
import { browser, inApp } from './site.js';
import { USES, type Use } from './uses.js';

const SLOWDOWN = 4;
const RUNS = 5;

/** From the browser's own trace, since the Long Tasks API says nothing below 50 ms. */
export async function longestTask(page: Page, work: () => Promise<unknown>) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await page.evaluate("performance.mark('here')");
  await work();
  const events: { name: string; pid: number; tid: number; dur?: number; tdur?: number }[] = JSON.parse(
    String(await browser.stopTracing()),
  ).traceEvents;
  const main = events.find(({ name }) => name === 'here');
  const tasks = events.filter(({ name, pid, tid }) => name === 'RunTask' && pid === main?.pid && tid === main.tid);
  if (tasks.length === 0) throw new Error('The trace holds no task of the main thread');
  const longest = (clock: 'dur' | 'tdur') => tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
  return { ms: longest('dur'), cpuMs: longest('tdur') };
}

function longestTaskOf({ link, slowed, prepare }: Use) {
  return inApp(link, async (page, lab) => {
    const work = await prepare(page, lab);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowed ? SLOWDOWN : 1 });
    return longestTask(page, work);
  });
}

export async function tasks(): Promise<void> {
  const print = table(`Longest main-thread task, median of ${RUNS}`, 'By the clock', 'Worst run', 'Target');
  for (const use of USES) {
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push((await longestTaskOf(use)).ms);
    const name = use.slowed ? `${use.name}, slowed ${SLOWDOWN}×` : use.name;
    print(name, duration(median(times)), duration(Math.max(...times)), verdict('50 ms', median(times) <= 50));
  }
}
