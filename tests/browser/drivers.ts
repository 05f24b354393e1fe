// The least that two more browsers have in common. Playwright drives neither Debian's Firefox nor WebKitGTK.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findFirefox, findWebKit } from '../../scripts/toolchain/browsers.mjs';
import { startServer } from './server.js';

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The value of an expression in the page, which may be a promise and must be JSON. */
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

async function startFirefox(): Promise<Driver | undefined> {
  const executablePath = findFirefox();
  if (!executablePath) return undefined;
  // Puppeteer turns this off, and file:// pages would then pass falsely.
  const extraPrefsFirefox = { 'security.fileuri.strict_origin_policy': true };
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox, timeout: 80_000 });
  const page = await browser.newPage();
  return { goto: (url) => page.goto(url), evaluate: (code) => page.evaluate(code), close: () => browser.close() };
}

async function startWebKit(): Promise<Driver | undefined> {
  const programs = findWebKit();
  if (!programs) return undefined;
  const display = spawn(programs.display, ['-displayfd', '3', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const DISPLAY = `:${Number(await once(display.stdio[3] as Readable, 'data'))}`;
  const { url, stop: freePort } = await startServer(() => {});
  await freePort();
  const driver = spawn(programs.driver, [`--port=${new URL(url).port}`], {
    // Drawing on the processor is much cheaper than emulating a graphics card on it.
    env: { ...process.env, DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
    stdio: 'ignore',
  });
  const stop = () => [driver.kill(), display.kill()];

  const send = async (path: string, body?: object, method = 'POST') => {
    const response = await fetch(url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send('status', undefined, 'GET')).toPass({ timeout: 20_000 });
    const session = `session/${(await send('session', { capabilities: {} })).sessionId}`;
    return {
      goto: (address) => send(`${session}/url`, { url: address }),
      evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
      close: () => send(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** `start` gives undefined where the browser is not installed. */
export const BROWSERS = {
  Firefox: { start: startFirefox, packages: 'firefox-esr' },
  WebKit: { start: startWebKit, packages: 'webkit2gtk-driver xvfb' },
};
