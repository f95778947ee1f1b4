import { availableParallelism } from 'node:os';
import type { Browser, Page } from 'playwright-core';
import { sum } from '../src/base/objects.js';
import { builtins } from '../src/builtins.js';
import { strategiesFor } from '../src/study/catalogue.js';
import { fragmentOf } from '../src/web/state/link.js';
import { configOf, EXAMPLE, withSetup } from '../src/web/state/work.js';
import { launchBrowser } from '../tests/support/browser.js';
import { file, fixed, quickest, type Row, thousands } from './measure.js';

const PAGE = new URL('../dist/outrun.html', import.meta.url).href;
/** Shared among an encounter's strategies. */
const TRIALS = { crossing: 3_000_000, chase: 600_000, stampede: 1_000_000 };
const EDITS = 15;

const settled = (page: Page) => page.locator('.odds[data-state=final]').waitFor({ state: 'attached', timeout: 0 });

async function cpuSecondsOf(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return sum(processInfo.map(({ cpuTime }) => cpuTime));
}

/** From the opening of a link in a new tab to its last trial. */
async function playOnPage(browser: Browser, fragment: string) {
  const page = await browser.newPage();
  const [began, cpuBefore] = [performance.now(), await cpuSecondsOf(browser)];
  await page.goto(PAGE + fragment);
  await settled(page);
  const took = { seconds: (performance.now() - began) / 1000, cpuSeconds: (await cpuSecondsOf(browser)) - cpuBefore };
  await page.close();
  return took;
}

/** Each encounter's strategies on the page and on the command line, less the time of the same at one trial a cell. */
export async function pageSpeed(): Promise<Row[]> {
  const browser = await launchBrowser();
  const rows: Row[] = [];
  for (const [encounter, total] of Object.entries(TRIALS)) {
    const each = Math.round(total / strategiesFor(builtins, encounter).length);
    const runs = [];
    for (const trials of [each, 1]) {
      const work = withSetup(EXAMPLE, { encounter, trials });
      const config = file('page.json', configOf(work.setup));
      const onPage = [await playOnPage(browser, fragmentOf(work)), await playOnPage(browser, fragmentOf(work))];
      const [page] = onPage.sort((a, b) => a.seconds - b.seconds);
      runs.push({
        page,
        command: quickest(2, 'run', '--json', '--config', config, '--workers', availableParallelism()),
      });
    }
    const [whole, bare] = runs;
    const rate = (side: 'page' | 'command', clock: 'seconds' | 'cpuSeconds') =>
      total / (whole[side][clock] - bare[side][clock]);
    rows.push({
      encounter,
      'page, trials/s': thousands(rate('page', 'seconds')),
      'command, trials/s': thousands(rate('command', 'seconds')),
      'page / command': fixed(rate('page', 'seconds') / rate('command', 'seconds')),
      'the same by CPU time': fixed(rate('page', 'cpuSeconds') / rate('command', 'cpuSeconds')),
    });
  }
  await browser.close();
  return rows;
}

/** In the page: types a value, and times the first frame that has the odds for it. */
function timeEdit(input: HTMLInputElement, value: number): Promise<number> {
  const odds = document.querySelector('.odds') as HTMLElement;
  const began = performance.now();
  return new Promise((resolve) => {
    const observer = new MutationObserver((changes) => {
      if (!changes.some(({ oldValue }) => oldValue === 'stale')) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - began));
    });
    observer.observe(odds, { attributeFilter: ['data-state'], attributeOldValue: true });
    input.value = String(value);
    input.dispatchEvent(new Event('input'));
  });
}

/** Milliseconds from an edit to a first estimate on screen: with the workers idle, and with them at stale work. */
export async function pageLatency(): Promise<Row[]> {
  const browser = await launchBrowser();
  const rows: Row[] = [];
  for (const encounter of Object.keys(TRIALS)) {
    for (const [workers, trials] of Object.entries({ idle: 2000, busy: 1e9 })) {
      const page = await browser.newPage();
      await page.goto(PAGE + fragmentOf(withSetup(EXAMPLE, { encounter, trials })));
      await page.getByRole('button', { name: 'Rules', exact: true }).click();
      const field = page.getByRole('spinbutton', { name: 'Add to every DC' });
      const times: number[] = [];
      for (let edit = 0; edit < EDITS; edit++) {
        await (workers === 'idle' ? settled(page) : page.waitForTimeout(500));
        times.push(Math.round(await field.evaluate(timeEdit, 1 + (edit % 3))));
      }
      times.sort((a, b) => a - b);
      rows.push({ encounter, workers, 'median, ms': times[EDITS >> 1], 'slowest, ms': times[EDITS - 1] });
      await page.close();
    }
  }
  await browser.close();
  return rows;
}
