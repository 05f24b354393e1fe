import { test } from './delivery.js';
import { openHost, serveCarelessly } from './host.js';
import { expect, LabOnPage, openApp } from './support.js';

test('the app runs under a policy with no eval and no inline script or style', async ({ page, running }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const site = await running(serveCarelessly({ 'Content-Security-Policy': policy }));
  await page.addInitScript(`window.refused = [];
    addEventListener('securitypolicyviolation', (event) => refused.push(event.violatedDirective + event.sourceFile))`);
  for (const puzzle of ['fox', 'handkerchief', 'balls']) {
    const lab = await openApp(page, `${site.url}#/${puzzle}`);
    await expect(lab.root).toHaveAttribute('puzzle', puzzle);
    for (const name of ['Share', 'Saved']) {
      await page.getByRole('button', { name, exact: true }).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await page.keyboard.press('Escape');
    }
  }
  expect(page.workers()).not.toEqual([]);
  expect(await page.evaluate('refused')).toEqual([]);
  await page.goto(site.url.slice(0, -1));
  await expect(page.getByText('end it with a slash')).toBeVisible();
});

const PARTS = { 'the WASM file': /\.wasm$/, 'a scene': /hunt-/, 'a panel': /tools-/ };
for (const [part, failing] of Object.entries(PARTS)) {
  test(`when ${part} fails to load there is a message, and the next try works`, async ({ page, running }) => {
    const site = await running(serveCarelessly());
    site.failing = failing;
    await page.goto(`${site.url}embed.html#/fox?n=41&m=3&panels=all`);
    const lab = new LabOnPage(page.locator('ring-lab'));
    await expect(lab.button('Try again')).toBeVisible();
    await expect(lab.root).toContainText(/could not be loaded|fetch/i);
    site.failing = undefined;
    await lab.button('Try again').click();
    await expect(lab.button('Share')).toBeVisible();
    expect(await lab.answer()).toBe(31n);
  });
}

test('after an outage a lazy part loads, with the chunks that it shares, and still refuses input by name', async ({
  page,
  running,
}) => {
  const site = await running(serveCarelessly());
  const lab = await openApp(page, `${site.url}#/fox`);
  await expect(lab.button('Share')).toBeVisible();
  site.failing = /\.js$/;
  await page.getByRole('button', { name: 'Saved' }).click();
  await expect(page.locator('.toast')).toContainText('could not be loaded');
  await page.getByRole('link', { name: 'Ball Game' }).click();
  await lab.button('Try again').click();
  await lab.settled();
  site.failing = undefined;
  await lab.button('Try again').click();
  expect(await lab.answer()).toHaveProperty('verdict');
  await lab.enter('n', 'x');
  await expect(lab.field('n')).toHaveAttribute('aria-invalid', 'true');
  await page.getByRole('button', { name: 'Saved' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a worker that dies gives a message, and the next try works', async ({ page, site }) => {
  // Without the code panel, whose own calls could meet the dying worker first.
  const lab = await openHost(page, site, '<ring-lab n="41" m="3"></ring-lab>');
  await lab.settled();
  for (const worker of page.workers()) {
    await worker.evaluate('postMessage = () => setTimeout(() => { throw new Error("dead") }), 0');
  }
  await lab.enter('m', '2');
  await expect(lab.root.getByRole('alert')).toContainText('stopped unexpectedly');
  await lab.button('Try again').click();
  expect(await lab.answer()).toBe(19n);
});

test('a worker that runs out of memory says so, and the next try works', async ({ page, site }) => {
  await page.goto(`${site.url}licences.txt`);
  await page.evaluate("import('./api.js').then(async ({ load }) => { window.lab = await load(); })");
  // A module's worker starts with its first call.
  await page.evaluate('lab.fox.search({ n: 10, m: 2 }).then(() => 0)');
  for (const worker of page.workers())
    await worker.evaluate('WebAssembly.Memory.prototype.grow = () => { throw new RangeError() }, 0');
  const call = 'lab.fox.search({ n: 1e7, m: 2 }).then(({ safe }) => safe.length, ({ message }) => message)';
  expect(await page.evaluate(call)).toMatch(/out of memory/);
  expect(await page.evaluate(call)).toBe(5e6);
});

test('a browser without SIMD is told so', async ({ page, open }) => {
  await page.addInitScript('WebAssembly.validate = () => false');
  const lab = await open('#/fox');
  await expect(lab.root.getByRole('alert')).toContainText(/cannot run Ring Lab.*SIMD/);
});
