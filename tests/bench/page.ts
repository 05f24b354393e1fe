// Measures the built site in Chromium: what it loads, Lighthouse's score, and how the main thread fares.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { ensureChromium } from '../../scripts/toolchain/browsers.mjs';
import { widgetBytes } from '../browser/host.js';
import { dist, startServer } from '../browser/server.js';
import { type LabOnPage, openApp } from '../browser/support.js';
import { duration, figure, median, table, verdict } from './report.js';

/** Fetched by npx on first use: it is too large to make every install wait for. Version 13 needs a newer Node. */
const LIGHTHOUSE = 'lighthouse@12.8.2';
const LIGHTHOUSE_RUNS = 3;

const executablePath = await ensureChromium();
const browser = await chromium.launch({ executablePath });
const print = table(`In Chromium ${browser.version()}`, 'Measured', 'Target');
const kilobytes = (files: [string, number][]) => files.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000;

/** As a usual static host would: gzipped, and with no cache in between. */
const zipped = new Map<string, Buffer>();
const files = sirv(dist, { dev: true });
const site = await startServer((request, response) => {
  const name = request.url?.slice(1) || 'index.html';
  const type = { html: 'text/html', js: 'text/javascript', css: 'text/css', wasm: 'application/wasm' }[
    name.split('.').pop() ?? ''
  ];
  if (!type) return files(request, response);
  if (!zipped.has(name)) zipped.set(name, gzipSync(readFileSync(join(dist, name))));
  response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' }).end(zipped.get(name));
});

async function inApp<Result>(link: string, work: (page: Page, lab: LabOnPage) => Promise<Result>): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block', locale: 'en' });
  const lab = await openApp(page, site.url + link);
  await page.waitForLoadState('networkidle');
  return work(page, lab).finally(() => page.close());
}

async function sizes(): Promise<void> {
  await inApp('', async () => {});
  const app = [...zipped].map(([name, bytes]): [string, number] => [name, bytes.length]);
  const widget = await widgetBytes(browser, 'puzzle="fox" n="41" m="3"');
  const part = (pattern: RegExp) => figure(kilobytes(widget.filter(([name]) => pattern.test(name))));
  const parts = `WASM ${part(/\.wasm$/)}, worker ${part(/worker/)}, page ${part(/^(?!.*worker).*\.js$/)}`;
  const total = kilobytes(widget);
  print(
    'A fox widget, gzipped',
    `${figure(total)} kB in ${widget.length} files (${parts})`,
    verdict('150 kB', total <= 150),
  );
  print("The app's first scene, gzipped", `${figure(kilobytes(app))} kB in ${app.length} files`, '');
}

async function lighthouse(): Promise<void> {
  const flags = `--headless --disable-background-networking${process.getuid?.() === 0 ? ' --no-sandbox' : ''}`;
  const options = [
    '--only-categories=performance',
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
    `--chrome-flags=${flags}`,
  ];
  const reports: {
    categories: { performance: { score: number } };
    audits: Record<string, { numericValue: number }>;
  }[] = [];
  for (let run = 0; run < LIGHTHOUSE_RUNS; run++) {
    const settings = { env: { ...process.env, CHROME_PATH: executablePath }, maxBuffer: 2 ** 26 };
    reports.push(
      JSON.parse((await promisify(execFile)('npx', ['--yes', LIGHTHOUSE, site.url, ...options], settings)).stdout),
    );
  }
  const audit = (name: string) => median(reports.map(({ audits }) => audits[name].numericValue));
  const score = Math.round(100 * median(reports.map(({ categories }) => categories.performance.score)));
  const times = `largest paint ${duration(audit('largest-contentful-paint'))}, blocking ${figure(audit('total-blocking-time'))} ms`;
  const shift = audit('cumulative-layout-shift');
  print(
    `Lighthouse mobile performance, median of ${LIGHTHOUSE_RUNS}`,
    `${score} (${times})`,
    verdict('95', score >= 95),
  );
  print('Layout shift', figure(shift), verdict('0', shift === 0));
}

/** From the browser's own trace, since the Long Tasks API says nothing below 50 ms. */
async function longestTask(page: Page, work: () => Promise<unknown>) {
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

async function scrub(page: Page, lab: LabOnPage): Promise<() => Promise<void>> {
  const box = await lab.panel('controls').getByRole('slider').boundingBox();
  if (!box) throw new Error('There is no scrubber');
  return async () => {
    await page.mouse.move(box.x + 8, box.y + box.height / 2);
    await page.mouse.down();
    for (const share of [0.98, 0.2, 0.7])
      await page.mouse.move(box.x + share * box.width, box.y + box.height / 2, { steps: 40 });
    await page.mouse.up();
    await page.waitForTimeout(500);
  };
}

async function mainThread(): Promise<void> {
  const element = "document.querySelector('ring-lab')";
  const solve = `Object.assign(${element}, { link: '#/fox?n=10000000&m=12345' }).answer.then(() => {})`;
  const works: [string, string, (page: Page, lab: LabOnPage) => Promise<() => Promise<unknown>>][] = [
    ['solving 10^7 holes', '#/fox', async (page) => () => page.evaluate(solve).then(() => page.waitForTimeout(1000))],
    ['scrubbing 10^6 holes', '#/fox?n=1000000&m=3', scrub],
    [
      'playing 1,000 holes',
      '#/fox?n=1000&m=3',
      async (page) => () => page.evaluate(`${element}.play()`).then(() => page.waitForTimeout(5000)),
    ],
  ];
  for (const [name, link, prepare] of works) {
    const { ms, cpuMs } = await inApp(link, async (page, lab) => longestTask(page, await prepare(page, lab)));
    print(
      `Longest main-thread task, ${name}`,
      `${duration(ms)} (CPU time ${duration(cpuMs)})`,
      verdict('50 ms', ms <= 50),
    );
  }
}

// As text, because the loader of this file adds helpers to functions that the page does not have.
const TIME_CALLS = `import('./api.js').then(async ({ load }) => {
  const { fox } = await load();
  const small = () => fox.survivor({ n: 41, m: 3 });
  const times = { trip: [], rejected: [], usable: [] };
  for (let batch = 0; batch < 21; batch++) {
    const start = performance.now();
    for (let call = 0; call < 100; call++) await small();
    times.trip.push((performance.now() - start) / 100);
  }
  for (let run = 0; run < 9; run++) {
    const stop = new AbortController();
    const long = fox.order({ n: 5e7, m: 12345 }, { signal: stop.signal });
    await new Promise((waited) => setTimeout(waited, 150));
    const start = performance.now();
    stop.abort();
    await long.then(() => Promise.reject(new Error('The call ended before it was cancelled')), () => {});
    times.rejected.push(performance.now() - start);
    await small();
    times.usable.push(performance.now() - start);
    // Chromium lets a busy worker run on for two seconds after it is told to end.
    await new Promise((waited) => setTimeout(waited, 2500));
  }
  return times;
})`;

async function calls(): Promise<void> {
  const times = await inApp('', (page) => page.evaluate<Record<string, number[]>>(TIME_CALLS));
  const [trip, rejected, usable] = [times.trip, times.rejected, times.usable].map(median);
  print('Round trip of a small call', duration(trip), verdict('1 ms', trip < 1));
  print('Cancel, until the call rejects', duration(rejected), verdict('100 ms', rejected <= 100));
  print('Cancel, until the next call is answered', duration(usable), verdict('100 ms', usable <= 100));
}

try {
  // Run directly, this file takes the names of the measures to make.
  const wanted = process.argv.slice(2);
  for (const measure of [sizes, calls, mainThread, lighthouse]) {
    if (wanted.length === 0 || wanted.includes(measure.name)) await measure();
  }
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
