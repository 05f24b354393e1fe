import type { Page } from '@playwright/test';
import type { Site } from './server.js';
import { LabOnPage } from './support.js';

/** Opens a tutorial's page with this body and the embed script, and returns its first element. */
export async function openHost(page: Page, site: Site, body: string): Promise<LabOnPage> {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Tutorial</title><link rel="icon" href="data:,">
    <script type="module" src="embed.js"></script><body>${body}</body></html>`;
  await page.route(`${site.url}host.html`, (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.goto(`${site.url}host.html`);
  return new LabOnPage(page.locator('ring-lab').first());
}
