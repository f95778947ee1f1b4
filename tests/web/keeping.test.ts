import { describe, expect, test } from 'vitest';
import { fragmentOf } from '../../src/web/state/link.js';
import { lacksBrowser } from '../support/browser.js';
import { fixture, Gm, PAGE, quick, usePage } from './page.js';

const mine = quick({ party: [{ name: 'Mine', class: 'monk', level: 3 }] });
const theirs = quick({ encounter: 'stampede', party: [{ name: 'Theirs', class: 'bard', level: 8 }] });

describe.skipIf(lacksBrowser("the web page's saved work and links"))('work on the web page', () => {
  const open = usePage();

  test('survives a reload, and shows in another tab', async () => {
    const gm = await open();
    const other = new Gm(await gm.page.context().newPage());
    await other.page.goto(PAGE);
    await gm.step('Rules');
    await gm.field('Gallop DC').fill('16');
    const odds = await gm.odds();
    await gm.page.reload();
    expect(await gm.field('Gallop DC').inputValue()).toBe('16');
    expect(await gm.odds()).toEqual(odds);
    await expect.poll(() => other.odds(), { timeout: 120_000 }).toEqual(odds);
  });

  test("goes into a link, which never overwrites its opener's own unless asked", async () => {
    const sender = await open({ saved: theirs });
    await sender.step('Share');
    const { hash } = new URL(await sender.field('Link to this set-up').inputValue());
    const gm = await open({ saved: mine, fragment: hash });
    expect(await gm.odds()).toEqual(await sender.odds());

    await gm.step('Party');
    await gm.field('Name of character 1').fill('Changed');
    await gm.settled();
    await gm.page.reload();
    expect(await gm.names()).toEqual(['Changed']);
    expect(await gm.saved()).toEqual(mine);
    await gm.button('Back to my own').click();
    expect(await gm.names()).toEqual(['Mine']);

    await gm.step('Share');
    await gm.unfold('Open a link');
    await gm.field('Paste a link').fill(`https://example.org/outrun/${hash}`);
    await gm.button('Open').click();
    await gm.button('Replace mine with this').click();
    expect((await gm.saved()).setup.encounter).toBe('stampede');
    expect(gm.page.url()).toBe(PAGE);
  });

  test('is read from a save and a link of format 1', async () => {
    for (const from of [{ saved: fixture('saved-format-1.json') }, { fragment: fixture('link-format-1.txt').trim() }]) {
      const gm = await open(from);
      expect(await gm.names()).toEqual(['Ysolde', 'Dunstan']);
      expect(await gm.field('Changes since the pin').innerText()).toBe('Every DC: 0 → −2');
      await gm.step('Rules');
      expect(await gm.field('How many, Group 1: Worg').inputValue()).toBe('3');
      await gm.step('Target');
      expect(await gm.field('They should escape (%)').inputValue()).toBe('60');
      await gm.step('Scene');
      await gm.page.getByRole('radio', { name: /Crossing/ }).check();
      await gm.step('Rules');
      await gm.button('Battle 1, 200 ft east and 250 ft north').waitFor();
    }
  });

  test('is untouched by a link that is broken', async () => {
    const gm = await open({ saved: mine, fragment: fragmentOf(theirs).slice(0, -20) });
    expect(await gm.notice()).toMatch(/cut short or damaged.*Your own work is untouched/s);
    const links = [
      [{ ...theirs, format: 2 }, /newer Outrun/],
      [quick({ choices: { rules: { gallop: { dc: 'alert(1)' } } } }), /gallop\.dc: must be a (whole )?number/],
      [{ ...theirs, shelved: { chase: { rules: { areas: [] } } } }, /areas: must not be empty/],
      [quick({ party: ['../secrets.json'] }), /party\[0\]: must be/],
      [quick({ seed: ' '.repeat(2e7) }), /unpacks to over 1 MB/],
    ];
    for (const [work, message] of links) {
      await gm.page.goto(PAGE + fragmentOf(work));
      expect(await gm.notice()).toMatch(message);
    }
    expect(await gm.names()).toEqual(['Mine']);
    expect(await gm.saved()).toEqual(mine);
  });

  test('is kept and offered back if it cannot be read', async () => {
    const newer = JSON.stringify({ format: 2, somethingNew: true });
    const gm = await open({ saved: newer });
    expect(await gm.alert()).toMatch(/Your saved work: comes from a newer Outrun/);
    const [download] = await Promise.all([gm.page.waitForEvent('download'), gm.button('Download it').click()]);
    expect(String(Buffer.concat(await (await download.createReadStream()).toArray()))).toBe(newer);
    await gm.page.getByRole('radio', { name: /stampede/ }).check();
    expect(await gm.page.evaluate(() => Object.values(localStorage))).toContain(newer);
  });

  test('goes on, with a warning, in a browser that refuses storage', async () => {
    const before = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    const gm = await open({ saved: null, before });
    expect(await gm.notice()).toMatch(/not saving your work/);
    await gm.page.getByRole('radio', { name: /stampede/ }).check();
    await gm.page.locator('.odds:not([data-state=stale]) .playing').getByText('Always dash').waitFor();
  });

  test('is replaced by a config that is sound, and by no other', async () => {
    const gm = await open({ saved: mine });
    const config = (more) => `studies:\n  - { encounter: chase, trials: 500, ${more} }\n`;
    expect(await gm.drop({ 'a.yaml': config('rules: { freeDash: 2 }') })).toMatch(/a\.yaml.*Did you mean "freeDashes"/);
    expect(await gm.drop({ 'a.yaml': config('party: pcs.csv') })).toMatch(/files cannot be read from here/);
    expect(await gm.drop({ 'sim.config.ts': 'export default alert(1)' })).toMatch(/sim\.config\.ts/);
    expect(await gm.saved()).toEqual(mine);
    expect(await gm.drop({ 'a.yaml': config('party: { size: 2, level: 4 }, sweep: { size: [2, 3] }') })).toMatch(
      /no sweep/,
    );
    expect(await gm.names()).toHaveLength(2);
    await gm.button('Undo').click();
    expect(await gm.names()).toEqual(['Mine']);
  });

  test('keeps names with markup as text, on every step', async () => {
    const names = ['<img src=x onerror=alert(1)>', `</script>"'&amp; $& {{x}}`, 'constructor'];
    const party = names.map((name) => ({ name, class: 'wizard', level: 3 }));
    const rules = { pursuers: [{ name: '<img src=y>', count: 1 }] };
    const gm = await open({ fragment: fragmentOf(quick({ encounter: 'chase', party, choices: { rules } })) });
    expect(await gm.names()).toEqual(names);
    for (const step of ['Party', 'Rules', 'Odds', 'Replay', 'Share']) {
      await gm.step(step);
      await gm.settled();
      expect(await gm.page.locator('img').count()).toBe(0);
      if (step === 'Odds') expect(await gm.page.locator('.plot text').allTextContents()).toContain('constructor');
    }
    const sheet = gm.page.frameLocator('iframe');
    expect(await sheet.locator('main').innerText()).toContain(names[0]);
    expect(await sheet.locator('img').count()).toBe(0);
  });
});
