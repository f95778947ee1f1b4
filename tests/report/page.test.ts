import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { run } from 'outrun-sim';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { lacksBrowser, launchBrowser } from '../support/browser.js';
import { AWKWARD_NAMES, awkwardConfig, crossingConfig } from '../support/reports.js';

describe.skipIf(lacksBrowser('the report page'))('the report in a browser', () => {
  let out: string;
  let browser: Browser;

  beforeAll(async () => {
    out = mkdtempSync(join(tmpdir(), 'outrun-test-'));
    const ordinary = crossingConfig({ sweep: { size: [2, 3], level: [3, 4] } });
    await run({ studies: [...ordinary.studies, ...awkwardConfig().studies] }, { out, workers: 1 });
    browser = await launchBrowser();
  });

  afterAll(async () => {
    await browser?.close();
    rmSync(out, { recursive: true, force: true });
  });

  async function open(path, options = {}) {
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    const seen = [];
    page.on('request', (request) => seen.push(request.url()));
    page.on('console', (message) => seen.push(message.text()));
    page.on('pageerror', (error) => seen.push(error.message));
    await page.goto(pathToFileURL(join(out, path)).href);
    return { page, seen };
  }

  test('fetches nothing, keeps names as text, and shows a tooltip with its interval', async () => {
    // Scrolling puts a tooltip away, so the window is tall enough to need none.
    const { page, seen } = await open('index.html', { viewport: { width: 1200, height: 9000 } });
    await page.locator('svg path[aria-label*="Escaped"]').first().hover();
    expect(await page.getByRole('tooltip').innerText()).toMatch(/^[a-z-]+\nEscaped: \d+% \(\d+–\d+\)$/);
    await page.locator('svg path[aria-label^="<img"]').first().hover();
    expect(await page.getByRole('tooltip').innerText()).toContain(AWKWARD_NAMES[0]);
    await page.locator('h1').hover();
    expect(await page.getByRole('tooltip').isVisible()).toBe(false);
    expect(await page.locator('tbody th').allTextContents()).toEqual(expect.arrayContaining(AWKWARD_NAMES));
    expect(await page.evaluate(() => [window.ran, document.images.length, document.scripts.length])).toEqual([
      undefined,
      0,
      1,
    ]);
    expect(seen).toEqual([page.url()]);
  });

  test('has a place for every link, and no two charts share a gradient', async () => {
    const { page } = await open('index.html');
    const ids = await page.$$eval('[id]', (nodes) => nodes.map(({ id }) => `#${id}`));
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining(await page.$$eval('a', (links) => links.map(({ hash }) => hash))));
  });

  test.each(['light', 'dark'])('fits a phone, and passes axe, in %s', async (colorScheme) => {
    const { page } = await open('index.html', { colorScheme, viewport: { width: 360, height: 700 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.evaluate(axe.source);
    // The second study repeats the first one's markup, and would double the time.
    const { violations } = await page.evaluate(() =>
      window.axe.run({ exclude: ['article + article', 'svg', '.story > div + div'] }),
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });

  test("each of the README's images is a valid file with its own paper, light or dark as the reader prefers", async () => {
    const { page } = await open('charts/crossing-outcomes.svg');
    const paints = () => ['rect', 'text'].map((tag) => getComputedStyle(document.querySelector(tag)).fill);
    expect(await page.evaluate(paints)).toEqual(['rgb(255, 255, 255)', 'rgb(89, 99, 110)']);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await page.evaluate(paints)).toEqual(['rgb(22, 27, 34)', 'rgb(158, 167, 179)']);
    const images = readdirSync(join(out, 'charts')).filter((name) => name.endsWith('.svg'));
    await page.evaluate(
      (names) => Promise.all(names.map((src) => Object.assign(new Image(), { src }).decode())),
      images,
    );
  });
});
