import type { RingLabElement } from '../../web/element/types.js';
import { openHost } from './host.js';
import { expect, test } from './support.js';

const FOX = '<ring-lab puzzle="fox" n="41" m="3"></ring-lab>';

test('attributes are live, and the answer follows them at once', async ({ page, site }) => {
  const lab = await openHost(page, site, FOX);
  expect(await lab.answer()).toBe(31n);
  const answers = await lab.root.evaluate(async (element: RingLabElement) => {
    element.setAttribute('m', '2');
    const first = await element.answer;
    const overtaken = element.answer;
    element.setAttribute('puzzle', 'balls');
    element.setAttribute('n', '5');
    element.setAttribute('moves', '1 2 3');
    return [first, await overtaken, await element.answer];
  });
  expect(answers).toMatchObject([19n, { verdict: '-' }, { verdict: '-' }]);
});

const BAD_ATTRIBUTES = [
  ['n', '0', 'n'],
  ['puzzle', 'wolf', 'puzzle'],
  ['scene', 'nowhere', 'scene'],
  ['panels', 'ring,oven', 'panels'],
  ['theme', 'pink', 'theme'],
  ['step-to', 'end', 'stepTo'],
  ['loop', 'maybe', 'loop'],
];

test('a bad attribute shows a message and emits an error, until it is mended', async ({ page, site }) => {
  const lab = await openHost(page, site, '<ring-lab n="41" m="3" panels="ring"></ring-lab>');
  for (const [attribute, text, field] of BAD_ATTRIBUTES) {
    await lab.settled();
    const refusal = await lab.root.evaluate(
      (element: RingLabElement, [name, value]) =>
        new Promise((heard) => {
          element.addEventListener('error', ({ detail }) => heard([detail.code, detail.field]));
          element.setAttribute(name, value);
        }),
      [attribute, text],
    );
    expect(refusal).toEqual(['invalid_input', field]);
    await expect(lab.root.getByRole('alert')).toContainText(field);
    await expect(lab.root.locator('canvas')).toBeVisible();
    await lab.root.evaluate((element, name) => element.removeAttribute(name), attribute);
    await expect(lab.root.getByRole('alert')).toHaveCount(0);
  }
});

test('seek, step and play emit steps, and stay within the range', async ({ page, site }) => {
  const lab = await openHost(
    page,
    site,
    '<ring-lab n="41" m="3" step-from="2" step-to="5" playback-rate="8"></ring-lab>',
  );
  await lab.settled();
  const seen = await lab.root.evaluate(async (element: RingLabElement) => {
    const steps = [element.step];
    element.addEventListener('step', ({ detail }) => steps.push(detail.step));
    await element.seek(99);
    await element.seek(3);
    element.play();
    while (element.playing) await new Promise(requestAnimationFrame);
    return steps;
  });
  expect(seen).toEqual([2, 5, 3, 4, 5]);
  await lab.root.evaluate((element: RingLabElement) => {
    element.step = 3;
  });
  await expect(lab.panel('controls')).toContainText('3 / 5');
});

test('autoplay loops, and a grab of the scrubber stops it', async ({ page, site }) => {
  const lab = await openHost(
    page,
    site,
    '<ring-lab n="9" m="2" step-to="2" autoplay loop playback-rate="8"></ring-lab>',
  );
  const steps = await lab.root.evaluate(
    (element: RingLabElement) =>
      new Promise<number[]>((done) => {
        const seen: number[] = [];
        element.addEventListener('step', ({ detail }) => seen.push(detail.step) === 6 && done([...seen]));
      }),
  );
  expect(steps.slice(3)).toEqual(steps.slice(0, 3));
  expect(steps.slice(0, 3).sort()).toEqual([0, 1, 2]);
  await lab.root.getByRole('slider', { name: 'Step', exact: true }).click();
  expect(await lab.read('playing')).toBe(false);
});

test('panels, language, theme and colours follow the author and the host', async ({ page, site }) => {
  const lab = await openHost(page, site, '<ring-lab n="41" m="3" panels="ring,caption,code"></ring-lab>');
  await expect(lab.panel('code')).toContainText('C++');
  await expect(lab.panel('form')).toHaveCount(0);
  await expect(lab.root.locator('.lab')).not.toHaveClass(/dark/);
  await page.evaluate(() => {
    document.documentElement.lang = 'zh-CN';
    document.body.style.cssText = 'background: #111; color: oklch(0.9 0 0); --ring-lab-paper: rgb(1, 2, 3)';
  });
  await expect(lab.panel('caption')).toContainText('41 个洞');
  await expect(lab.root.locator('.lab')).toHaveClass(/dark/);
  const corner = await lab.root
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => [...(canvas.getContext('2d')?.getImageData(0, 0, 1, 1).data ?? [])]);
  expect(corner).toEqual([1, 2, 3, 255]);
  await lab.root.evaluate((element) => element.setAttribute('theme', 'light'));
  await expect(lab.root.locator('.lab')).not.toHaveClass(/dark/);
});

test('it takes no focus, keys or scrolling from its host', async ({ page, site }) => {
  const body =
    '<input autofocus><ring-lab n="41" m="3" panels="all" autoplay></ring-lab><div style="height:4000px"></div>';
  const lab = await openHost(page, site, body);
  await expect.poll(() => lab.read('step')).toBeGreaterThan(1);
  expect(await page.evaluate(() => [document.activeElement?.localName, scrollY])).toEqual(['input', 0]);
  await lab.root.evaluate((element: RingLabElement) => element.pause());
  const step = await lab.read('step');
  await page.locator('body > input').blur();
  await page.keyboard.press('ArrowRight');
  expect(await lab.read('step')).toBe(step);
  await lab.root.locator('canvas').first().hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await lab.button('Next step').focus();
  await page.keyboard.press('ArrowRight');
  expect(await lab.read('step')).toBe(step + 1);
});

test('twenty elements share one engine, start when seen, and idle off screen', async ({ page, site }) => {
  const wasm: string[] = [];
  page.on('request', (request) => request.url().endsWith('.wasm') && wasm.push(request.url()));
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      document.documentElement.dataset.frameAt = String(performance.now());
      return request(callback);
    };
  });
  const tags = Array.from(
    { length: 20 },
    (_, i) => `<ring-lab n="${32 + i}" m="2" ${i ? '' : 'autoplay loop'}></ring-lab>`,
  );
  const first = await openHost(page, site, tags.join(''));
  const all = page.locator('ring-lab');
  await expect.poll(() => first.read('step')).toBeGreaterThan(0);
  await expect(all.last().locator('canvas')).toHaveCount(0);

  await all.last().scrollIntoViewIfNeeded();
  await expect(all.last().locator('canvas')).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => performance.now() - Number(document.documentElement.dataset.frameAt)))
    .toBeGreaterThan(800);
  const answers = await all.evaluateAll((labs: RingLabElement[]) => Promise.all(labs.map((lab) => lab.answer)));
  expect(answers).toEqual(tags.map((_, i) => BigInt(2 * i + 1)));
  expect(await all.evaluateAll((labs: RingLabElement[]) => labs.filter(({ step }) => step > 0).length)).toBe(1);
  expect(wasm).toHaveLength(1);
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
});

test("one element's long job neither blocks nor cancels another's", async ({ page, site }) => {
  const slow = await openHost(page, site, `<ring-lab n="10^18" m="10^7" panels="result"></ring-lab>${FOX}`);
  await slow.button('Cancel').click();
  await expect(slow.root.getByRole('status')).toContainText('Cancelled');
  await slow.button('Try again').click();
  const order = await page.locator('ring-lab').evaluateAll(async ([long, short]: RingLabElement[]) => {
    const finished: unknown[] = [];
    short.setAttribute('m', '2');
    await Promise.all([
      long.answer.then(() => finished.push('long')),
      short.answer.then((hole) => finished.push(hole)),
    ]);
    return finished;
  });
  expect(order).toEqual([19n, 'long']);
});

test('fifty mounts and unmounts leave memory flat', async ({ page, site }) => {
  await openHost(page, site, '<div></div>');
  const devtools = await page.context().newCDPSession(page);
  const measureAfter = async (mounts: number) => {
    await page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) {
        const lab = document.createElement('ring-lab');
        lab.link = `#/${['fox', 'balls', 'handkerchief'][i % 3]}?panels=all&autoplay`;
        document.body.append(lab);
        await lab.answer;
        while (!lab.shadowRoot?.querySelector('.result')) await new Promise(requestAnimationFrame);
        lab.remove();
      }
      await new Promise((settled) => setTimeout(settled, 500));
    }, mounts);
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    return { ...(await devtools.send('Memory.getDOMCounters')), ...(await devtools.send('Runtime.getHeapUsage')) };
  };
  const before = await measureAfter(20);
  const after = await measureAfter(50);
  expect(after.nodes - before.nodes).toBeLessThan(500);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(50);
  expect(after.usedSize - before.usedSize).toBeLessThan(1_000_000);
});

test('it keeps its step when moved or remounted, and survives a second script', async ({ page, site }) => {
  const lab = await openHost(page, site, `${FOX}<section></section>`);
  await lab.seek(7);
  await lab.root.evaluate(async (element: RingLabElement) => {
    await import(`${location.origin}/embed.js?again`);
    document.querySelector('section')?.append(element);
    element.remove();
    await new Promise((later) => setTimeout(later, 50));
    document.body.append(element);
  });
  await expect(lab.panel('controls')).toContainText('7 /');
  expect(await lab.answer()).toBe(31n);
});

test('a link cannot set an attribute that is not a field', async ({ open }) => {
  const lab = await open('#/fox?n=41&m=3&onclick=alert(1)&style=display:none&hidden=&__proto__=1');
  expect(await lab.answer()).toBe(31n);
  const names = await lab.root.evaluate((element) => element.getAttributeNames().sort());
  expect(names).toEqual(['lang', 'm', 'n', 'panels', 'puzzle', 'theme']);
});

test("opening a link leaves the host's own attributes alone", async ({ page, site }) => {
  const lab = await openHost(
    page,
    site,
    '<ring-lab n="9" start="2" onchange="void 0" _ngcontent-c1 class="a"></ring-lab>',
  );
  const names = await lab.root.evaluate(async (element: RingLabElement) => {
    element.link = '#/fox?n=7';
    await element.answer;
    return element.getAttributeNames().sort();
  });
  expect(names).toEqual(['_ngcontent-c1', 'class', 'n', 'onchange', 'puzzle']);
});
