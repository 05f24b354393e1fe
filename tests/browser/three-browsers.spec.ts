import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { BROWSERS, type Driver } from './drivers.js';
import { CORS, framePage, scriptTag, serveCarelessly, servePage } from './host.js';
import { dist, type Site } from './server.js';

/** Each puzzle's link, an expression of its answer, and that expression's value. */
const PUZZLES = [
  ['#/fox?n=41&m=3', 'String(answer)', '31'],
  ['#/balls?moves=1,2,3&n=5', 'answer.verdict', '-'],
  ['#/handkerchief?rules=opposite&runner=5', 'answer.best.join()', '11'],
] as const;

/** Opens a link in the page's element, plays a step, and reports on the answer, the picture and the caption. */
const played = (link: string, ofAnswer: string) => `(async () => {
  await customElements.whenDefined('ring-lab');
  const lab = document.querySelector('ring-lab');
  lab.link = '${link}';
  const answer = await lab.answer;
  await lab.seek(0);
  const find = (selector) => lab.shadowRoot.querySelector(selector);
  const isDrawn = (canvas) => canvas?.width && new Set(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data).size > 20;
  lab.play();
  while (lab.step === 0 || !isDrawn(find('canvas'))) await new Promise((tick) => setTimeout(tick, 50));
  lab.pause();
  return { answer: ${ofAnswer}, hasCaption: find('.sentence').textContent.length > 5 };
})()`;

for (const [name, { start, packages }] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    let browser: Driver;
    const servers: Site[] = [];
    const running = async (starting: Promise<Site>) => servers[servers.push(await starting) - 1];
    const visit = async (url: string) => {
      await browser.goto('about:blank');
      await browser.goto(url);
    };
    const expectEachPuzzle = async () => {
      for (const [link, ofAnswer, answer] of PUZZLES) {
        expect(await browser.evaluate(played(link, ofAnswer)), link).toEqual({ answer, hasCaption: true });
      }
    };

    test.beforeAll(async () => {
      const driver = await start();
      const missing = `${name} is not installed (Debian: apt install ${packages})`;
      if (!driver && process.env.CI) throw new Error(missing);
      if (!driver) console.warn(`Skipping a browser: ${missing}`);
      test.skip(!driver, missing);
      browser = driver as Driver;
    });
    test.afterAll(() => Promise.all([browser?.close(), ...servers.map((server) => server.stop())]));

    test('each puzzle plays, and again after a reload with the server stopped', async () => {
      const site = await running(serveCarelessly());
      await visit(`${site.url}#/fox?lang=en`);
      const footer = () => browser.evaluate("document.querySelector('footer').textContent");
      await expect.poll(footer, { timeout: 40_000 }).toContain('Ready offline');
      await expectEachPuzzle();
      await site.stop();
      await visit(site.url);
      await expectEachPuzzle();
    });

    test('a script tag from another origin', async () => {
      const site = await running(serveCarelessly(CORS));
      await visit((await running(servePage(`${scriptTag(site)}<ring-lab></ring-lab>`))).url);
      await expectEachPuzzle();
      expect(
        site.requests.filter((file) => file.includes('/host-')),
        'the solver should be in a worker',
      ).toEqual([]);
    });

    test('a sandboxed iframe, with CORS and without', async () => {
      for (const headers of [CORS, {}]) {
        const site = await running(serveCarelessly(headers));
        await visit((await running(servePage(framePage(`${site.url}embed.html#/fox?n=41&m=3`)))).url);
        expect(
          await browser.evaluate(
            "ask({ type: 'ring-lab:answer' }).then(({ result, error }) => error ?? String(result))",
          ),
        ).toBe('31');
        await expect
          .poll(() => browser.evaluate("Number(document.querySelector('iframe').height)"))
          .toBeGreaterThan(500);
      }
    });

    test('the single file', async () => {
      await visit(pathToFileURL(join(dist, 'ring-lab.html')).href);
      await expectEachPuzzle();
    });
  });
}
