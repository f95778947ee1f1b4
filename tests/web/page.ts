import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { EXAMPLE, withSetup } from '../../src/web/state/work.js';
import { launchBrowser } from '../support/browser.js';
import { ROOT } from '../support/cli.js';

export const PAGE_FILE = join(ROOT, 'dist', 'outrun.html');
export const PAGE = pathToFileURL(PAGE_FILE).href;
const SAVED = 'outrun.work';
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** The example, with few enough trials for a test. */
export const quick = (setup = {}) => withSetup(EXAMPLE, { trials: 1000, ...setup });

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

/** A GM at the page. */
export class Gm {
  constructor(readonly page: Page) {}

  button = (name) => this.page.getByRole('button', { name, exact: true });
  field = (name) => this.page.getByLabel(name, { exact: true });
  step = (name) => this.page.getByRole('navigation').getByRole('button', { name }).click();
  unfold = (title) => this.page.locator('summary', { hasText: title }).first().click();
  alert = () => this.page.getByRole('alert').innerText();
  saved = () => this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), SAVED);
  names = () => this.settled().then(() => this.page.locator('.risks tbody th').allTextContents());

  async settled() {
    await this.page.locator('.odds[data-state=final]').waitFor({ state: 'attached' });
    await this.page.waitForFunction(() => !document.querySelector('[aria-busy=true], .waiting'));
  }

  /** The headline, in percent. */
  async odds() {
    await this.settled();
    const [escapes, losses] = (await this.page.locator('.headline b').allTextContents()).map(Number.parseFloat);
    return { escapes, losses };
  }

  async download(name) {
    await this.settled();
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(name).click()]);
    return readFileSync(await download.path());
  }

  /** Drops files, given as text by name, on the page, and waits for what it says of them. */
  async drop(files) {
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
    return this.notice();
  }

  /** Reads the notice, and dismisses it. */
  async notice() {
    const text = await this.page.locator('.notice').innerText();
    await this.button('Dismiss').click();
    return text;
  }

  /** No serious finding of axe-core's, and nothing wider than the screen. */
  async expectUsable() {
    await this.settled();
    await this.page.evaluate(`globalThis.axe ?? ${`(() => { ${axe.source} })()`}, null`);
    const { violations } = await this.page.evaluate(() =>
      globalThis.axe.run({ iframes: false, resultTypes: ['violations'] }),
    );
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  }
}

/**
 * Gives a function that opens the built page from file://, in a profile that has `saved` as its saved work.
 * A test fails if the page logs an error or a warning, or asks for anything.
 */
export function usePage() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  return async ({ saved = quick(), fragment = '', before = undefined, ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
    context.setDefaultTimeout(120_000);
    const page = await context.newPage();
    if (saved) {
      // Chromium gives all files one storage. An init script would reach it too early, and at times get an empty one.
      await page.goto(new URL('fixtures/link-format-1.txt', import.meta.url).href);
      const entry = [SAVED, typeof saved === 'string' ? saved : JSON.stringify(saved)];
      await page.evaluate(([key, text]) => localStorage.setItem(key, text), entry);
    }
    const complaints = [];
    context.on('console', (message) => complaints.push(message.text()));
    context.on('weberror', (thrown) => complaints.push(thrown.error().stack));
    context.on('request', (request) => {
      if (!request.url().startsWith(PAGE) && !request.url().startsWith('blob:')) complaints.push(request.url());
    });
    onTestFinished(async () => {
      await context.close();
      expect(complaints).toEqual([]);
    });
    if (before) await context.addInitScript(before);
    await page.goto(PAGE + fragment);
    return new Gm(page);
  };
}
