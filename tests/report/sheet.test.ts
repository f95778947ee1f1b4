import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { run, sheet, tune } from 'outrun-sim';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import mineConfig from '../../examples/mine/sim.config.js';
import { builtins } from '../../src/builtins.js';
import { lacksBrowser, launchBrowser } from '../support/browser.js';
import { expectRefusal, folderWith, outrun, textOf } from '../support/cli.js';

const quick = { trials: 200, workers: 1 };
const configOf = (encounter, study) => ({ studies: [{ encounter, ...study }] });

test('its odds are those that `run` reports, with the typical strategy first', async () => {
  const config = configOf('crossing', { strategies: ['always-gallop', 'steer-around'] });
  const [gallop, steer] = (await run(config, quick)).studies[0].cells;
  const figures = ({ strategy, escapeRate, anyLost }) => ({ strategy, escapeRate, anyLost });
  expect((await sheet(config, quick)).odds.map(figures)).toEqual([steer, gallop].map(figures));
});

test('tuned, it shows the value that `tune` picks', async () => {
  const goal = { vary: 'rules.sprint.dc', escape: 0.55, trials: 2000 };
  const dc = (await tune(mineConfig, goal)).best.params['rules.sprint.dc'];
  const { html, rules } = await sheet(mineConfig, goal);
  expect(dc).toBeGreaterThan(12);
  expect(rules.sprint.dc).toBe(dc);
  expect(html).toContain(`Sprint DC</th><td>${dc}</td>`);
  expect(html).toContain(`Tuned for 55% escapes: sprint DC ${dc}.`);
});

test('it says so when no value is within the loss limit', async () => {
  const { html, rules } = await sheet(mineConfig, { ...quick, escape: 0.7, maxLoss: 0.01, range: { from: 0, to: 3 } });
  expect(html).toContain('Not tuned');
  expect(rules.sprint.dc).toBe(12);
});

test('the command writes one file with the DCs in force, and refuses half a goal', () => {
  const folder = folderWith({
    'sim.config.json': configOf('stampede', { name: '../Herd?', trials: 200, rules: { calm: { dc: 17 } } }),
  });
  expect(outrun(folder, 'sheet', '--at', 'dcShift=2').status).toBe(0);
  expect(readdirSync(join(folder, 'reports'))).toEqual(['sheet-herd.html']);
  expect(textOf(folder, 'reports', 'sheet-herd.html')).toContain('DC 19 Animal Handling');
  expectRefusal(outrun(folder, 'sheet', '--max-loss', '5%'), '--escape');
});

test("one study's sheet never replaces another's", async () => {
  const out = folderWith();
  const studies = ['DC +2', 'DC -2', 'Погоня', 'Табун'].map((name) => ({ name, encounter: 'stampede' }));
  for (const { name } of [...studies, ...studies]) await sheet({ studies }, { ...quick, study: name, out });
  const files = ['sheet-dc-2.html', 'sheet-dc-2-2.html', 'sheet-study.html', 'sheet-study-2.html'];
  expect(readdirSync(out).sort()).toEqual(files.toSorted());
  for (const [i, file] of files.entries()) expect(textOf(out, file)).toContain(studies[i].name);
});

describe.skipIf(lacksBrowser('the GM sheet'))('in a browser', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  async function open(config, options) {
    const page = await browser.newPage();
    await page.setContent((await sheet(config, { ...quick, ...options })).html);
    return page;
  }

  const configs = [...builtins.encounters.map(({ name }) => [name, configOf(name)]), ['mine', mineConfig]];
  test.each(configs.flatMap(([name, config]) => [7, 12].map((size) => [name, size, config])))(
    '%s for %d PCs prints on one page, in type that can be read',
    async (_, size, config) => {
      const page = await open(config, { at: { size, dcShift: 1 } });
      for (const format of ['A4', 'Letter']) {
        expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
      }
      const { points, spill } = await page.$eval('main', (main) => ({
        points: Number.parseFloat(main.style.fontSize),
        spill: main.scrollWidth - main.clientWidth,
      }));
      expect(points).toBeGreaterThanOrEqual(6.5);
      expect(spill).toBe(0);
      expect(await page.locator('.party tbody tr').count()).toBe(size);
    },
  );

  test('each PC has a row by name, which stays text, with the hit points that it starts on', async () => {
    const name = `<img src=x> & "Bo" ${'W'.repeat(120)}`;
    const page = await open(configOf('chase', { party: [{ name, class: 'Bard 5', hp: 30, currentHp: 12 }] }));
    expect(await page.locator('.party tbody th').textContent()).toBe(name);
    expect(await page.locator('.party .room').first().textContent()).toMatch(/^12 of 30/);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.$eval('main', (main) => main.scrollWidth - main.clientWidth)).toBe(0);
  });

  test("the crossing's map is drawn", async () => {
    const page = await open(configOf('crossing', { rules: { battles: { positions: [{ x: 100, y: 300 }] } } }));
    expect(await page.locator('.map svg').textContent()).toContain('Feet north');
  });
});
