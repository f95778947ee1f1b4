import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { builtins } from '../../src/builtins.js';
import { resultsCsv } from '../../src/report/csv.js';
import { beyondCharacter, foundryActor } from '../party/sheets.js';
import { lacksBrowser } from '../support/browser.js';
import { folderWith, outrunJson } from '../support/cli.js';
import { quick, usePage } from './page.js';

const EXAMPLE_NAMES = ['Brannoc', 'Isaude', 'Pell', 'Oriel'];

describe.skipIf(lacksBrowser("the web page's seven steps"))('the web page', () => {
  const open = usePage();

  test('opens on an example that is already being played, and sharpens it', async () => {
    const { page } = await open({ saved: quick({ trials: 1e9 }) });
    const played = async () =>
      Number(/Rolling: ([\d,]+)/.exec(await page.locator('.footnote').innerText())[1].replaceAll(',', ''));
    const first = await played();
    await expect.poll(played, { timeout: 120_000 }).toBeGreaterThan(first);
    expect(await page.locator('.risks tbody th').allTextContents()).toEqual(EXAMPLE_NAMES);

    // The billion trials are called off, or this would never come.
    await page.getByRole('radio', { name: /stampede/i }).check();
    await page.locator('.odds[data-state=sharpening] .playing').getByText('Always dash').waitFor();
  });

  test('1: each encounter has its rules in brief, and keeps its own changes', async () => {
    const gm = await open({ saved: quick({ choices: { dcShift: 3 } }) });
    for (const { title, brief } of builtins.encounters.toReversed()) {
      await gm.page.getByRole('radio', { name: title }).check();
      await gm.page.getByText(brief[0]).waitFor();
      expect((await gm.saved()).setup.choices).toEqual(title === builtins.encounters[0].title ? { dcShift: 3 } : {});
    }
  });

  test('2: class and level are enough, and every number can be changed', async () => {
    const gm = await open();
    await gm.step('Party');
    await gm.button('Add a character').click();
    await gm.field('Name of character 5').fill('Tamsin');
    await gm.field('Class, Tamsin').selectOption('barbarian');
    await gm.field('Level, Tamsin').fill('1');
    expect(await gm.field('Max HP, Tamsin').inputValue()).toBe('14');
    const fresh = await gm.odds();
    await gm.field('HP now, Tamsin').fill('1');
    expect((await gm.odds()).losses).toBeGreaterThan(fresh.losses);

    await gm.field('HP now, Tamsin').fill('99');
    expect(await gm.alert()).toMatch(/Current HP: must be at most hp, 14, not 99\. Still using 1\./);
    await gm.button('More numbers, Tamsin').click();
    await gm.field('Skills: Animal handling, Tamsin').fill('9');
    await gm.field('Lucky').check();
    await gm.button('Remove Pell').click();
    expect(await gm.names()).toEqual(['Brannoc', 'Isaude', 'Oriel', 'Tamsin']);
    const tamsin = (await gm.saved()).setup.party[3];
    expect(tamsin).toMatchObject({ class: 'barbarian', level: 1, currentHp: 1, skills: { animalHandling: 9 } });
    expect(tamsin.features).toContain('lucky');
    await gm.button('Undo').click();
    expect(await gm.names()).toContain('Pell');
  });

  test('2: files are dropped in, and one that fails loses nothing', async () => {
    const gm = await open();
    const sheets = {
      'maren.json': JSON.stringify(foundryActor()),
      'beyond.json': JSON.stringify({ data: beyondCharacter({ name: 'Corvin' }) }),
      'rest.csv': 'Name;Class;Level\nWren;Monk;4\n',
    };
    expect(await gm.drop(sheets)).toBe('Read 3 characters.');
    expect(await gm.names()).toEqual(['Maren', 'Corvin', 'Wren']);

    const before = await gm.saved();
    const broken = {
      'cut.json': '{"name": "Ma',
      'list.csv': 'eggs,milk\n1,2',
      'odd.json': '{"hp":9,"features":["fly"]}',
    };
    expect(await gm.drop(broken)).toMatch(/cut\.json.*\nlist\.csv.*\nodd\.json.*fly.*\nThe party is as it was/s);
    expect(await gm.saved()).toEqual(before);

    await gm.step('Party');
    const buffer = Buffer.from('Name,Class,Level\nWren,Monk,9\nJory,Bard,9\n');
    await gm.field('Choose files').setInputFiles({ name: 'later.csv', mimeType: 'text/csv', buffer });
    await gm.notice();
    expect(await gm.names()).toEqual(['Maren', 'Corvin', 'Wren', 'Jory']);
    expect(await gm.field('Level, Wren').inputValue()).toBe('9');
    const ogre = JSON.stringify(foundryActor({ name: 'Ogre', type: 'npc' }));
    expect(await gm.drop({ 'ogre.json': ogre })).toMatch(/^Read 1 character\. An NPC has joined the party/);
  });

  test('3 and 4: the odds follow the rules, and a refused value changes nothing', async () => {
    const gm = await open();
    await gm.step('Rules');
    const usual = await gm.odds();
    await gm.field('Gallop DC').fill('19');
    const harder = await gm.odds();
    expect(harder.escapes).toBeLessThan(usual.escapes - 5);
    await gm.field('Gallop DC').fill('99');
    expect(await gm.alert()).toBe('Gallop DC: must be at most 60, not 99. Still using 19.');
    expect(await gm.odds()).toEqual(harder);
    await gm.field('Gallop DC').fill('');
    expect(await gm.odds()).toEqual(usual);

    expect(await gm.field('Drift die').count()).toBe(0);
    await gm.unfold('The battles');
    await gm.field('Drift die').fill('6');
    expect(await gm.page.locator('.field', { hasText: 'Clear start' }).locator('.tag').innerText()).toBe('ruling');
    await gm.unfold('Other readings');
    await gm.page.getByRole('checkbox', { name: /Must Break Free exceed/ }).check();
    await gm.page.locator('.field', { hasText: 'Break Free DC' }).getByText('12 in play').waitFor();
    await gm.page.getByRole('radio', { name: /^Always stealth/ }).check();
    expect((await gm.odds()).escapes).toBe(0);
    expect((await gm.saved()).setup.choices).toEqual({
      rules: { battles: { driftDie: 6 } },
      readings: ['tie-breaks-free'],
      strategy: 'always-stealth',
    });
  });

  test('3: battles move by pointer and by keys, but never onto the start', async () => {
    const gm = await open();
    const { page } = gm;
    const positions = async () => (await gm.saved()).setup.choices.rules?.battles?.positions;
    await gm.step('Rules');
    const battle = page.getByRole('button', { name: /^Battle 3,/ });
    await battle.hover();
    const map = await page.locator('.battlefield').boundingBox();
    await page.mouse.down();
    await page.mouse.move(map.x + map.width / 2, map.y + map.height / 3, { steps: 3 });
    await page.mouse.move(map.x + map.width / 2, map.y + map.height - 5);
    await page.mouse.up();
    expect(await gm.alert()).toMatch(/covers the start/);
    const dropped = (await positions())[2];
    expect(Math.abs(dropped.x - 300) + Math.abs(dropped.y - 300)).toBeLessThanOrEqual(10);

    await battle.press('ArrowUp');
    await battle.press('Shift+ArrowLeft');
    expect((await positions())[2]).toEqual({ x: dropped.x - 5, y: dropped.y + 15 });
    await battle.press('Delete');
    expect(await positions()).toHaveLength(7);
    await gm.button('Make them random').click();
    expect(await positions()).toBeUndefined();
  });

  test("3: a chase's areas and pursuers are laid out", async () => {
    const gm = await open({ saved: quick({ encounter: 'chase' }) });
    const area = (number) => gm.page.locator('.item', { hasText: `Area ${number}:` });
    await gm.step('Rules');
    await gm.field('Distance (ft), Area 1: a chase').fill('240');
    await gm.button('Move up Area 3: a chase').click();
    await gm.field('Difficulty, Area 3: a skill challenge').selectOption('hard');
    await area(3).locator('summary').click();
    await area(3).getByLabel(/^Name/).fill('gate');
    await area(1).locator('summary').click();
    await area(1).getByLabel('gate').check();
    await area(3).getByLabel(/^Name/).fill('the gate');
    await area(1).getByRole('button', { name: 'Add an obstruction' }).click();
    await gm.unfold('Damage and a save');
    await gm.field('Save, Obstruction 1').selectOption('con');
    await gm.field('Creature, Group 1: Pursuer').selectOption('worg');
    await gm.button('Add pursuers').click();
    await gm.field('Speed (ft), Group 2: Wolf').fill('45');
    await gm.settled();
    expect((await gm.saved()).setup.choices.rules).toEqual({
      areas: [
        { type: 'chase', distance: 240, next: ['the gate'], obstructions: [{ from: 2, save: 'con', saveDc: 10 }] },
        { type: 'chase', rounds: 5 },
        { type: 'challenge', difficulty: 'hard', id: 'the gate' },
      ],
      pursuers: [
        { creature: 'worg', count: 4 },
        { creature: 'wolf', count: 2, speed: 45 },
      ],
    });
  });

  test('5: a target gives the DCs that `outrun tune` does, and the pinned version stays beside them', async () => {
    const gm = await open({ saved: quick({ trials: 4000 }) });
    const before = await gm.odds();
    await gm.button('Pin to compare').click();
    await gm.step('Share');
    const folder = folderWith({ 'sim.config.json': String(await gm.download('Config (JSON)')) });
    const { dcShift } = outrunJson(folder, 'tune', '--escape', 0.55, '--max-loss', 0.3).best.params;

    await gm.step('Target');
    await gm.field('They should escape (%)').fill('55');
    await gm.field('Losing someone, at most (%)').fill('30');
    await gm.settled();
    expect(await gm.page.getByLabel('Changes', { exact: true }).innerText()).toMatch(
      new RegExp(`Gallop DC\\s13 → ${13 + dcShift}`),
    );
    await gm.button('Apply').click();
    const after = await gm.odds();
    expect(Math.abs(after.escapes - 55)).toBeLessThan(7);
    const sideBySide = async () =>
      (await gm.page.locator('.pinned tbody tr').first().locator('b').allInnerTexts()).map(Number.parseFloat);
    await expect.poll(sideBySide, { timeout: 120_000 }).toEqual([before.escapes, after.escapes]);
    expect(await gm.field('Changes since the pin').innerText()).toBe(`Every DC: 0 → +${dcShift}`);
    await gm.button('Restore').click();
    expect(await gm.odds()).toEqual(before);
  });

  test('5: a target that the limit on losses rules out says so, and offers the way on', async () => {
    const gm = await open({
      saved: { ...quick({ encounter: 'chase' }), target: { escape: 75, maxLoss: 1, vary: 'dcShift' } },
    });
    await gm.step('Target');
    await gm.button('Drop the limit on losses').click();
    await gm.page.locator('.finding', { hasText: /^Use / }).waitFor();
  });

  test('6: the typical night and the disaster are those of `outrun replay`, die for die', async () => {
    const gm = await open();
    await gm.step('Share');
    const folder = folderWith({ 'sim.config.json': String(await gm.download('Config (JSON)')) });
    await gm.step('Replay');
    for (const [label, flag] of Object.entries({ 'A typical night': '--typical', 'A disaster': '--worst' })) {
      const { events, rounds } = outrunJson(folder, 'replay', flag, '--workers', 1);
      await gm.page.getByText(label).click();
      await gm.settled();
      const firstMap = await gm.page.locator('.night .plot svg').innerHTML();
      await gm.button('Previous round').click();
      const told = [];
      for (let round = 0; round <= rounds; round++) {
        told.push(...(await gm.page.locator('.events li').allTextContents()));
        await gm.button('Next round').dispatchEvent('click');
      }
      const dice = (faces = []) => faces.map(({ sides, face }) => `d${sides} ${face}`).join('');
      expect(told).toEqual(events.map((event) => `${event.text} ${dice(event.dice)}`));
      await gm.settled();
      expect(await gm.page.locator('.night .plot svg').innerHTML()).not.toBe(firstMap);
    }
  });

  test('7: the GM sheet prints with the DCs in play, and the charts download', async () => {
    const gm = await open({ saved: quick({ choices: { rules: { gallop: { dc: 27 } }, dcShift: 2 } }) });
    await gm.step('Share');
    const sheet = gm.page.frameLocator('iframe').locator('main');
    expect(await sheet.innerText()).toMatch(/\b29\b.*Oriel/s);
    await sheet.evaluate((main) => {
      window.print = () => main.setAttribute('data-printed', '');
    });
    await gm.button('Print the GM sheet').click();
    expect(await sheet.getAttribute('data-printed')).toBe('');
    expect(await sheet.getAttribute('style')).toMatch(/font-size/);

    const files = Object.entries(unzipSync(await gm.download('Charts and report (ZIP)')));
    const charts = files.filter(([name]) => name.endsWith('.svg')).map(([, bytes]) => strFromU8(bytes));
    expect(charts.filter((svg) => svg.includes('>Oriel<')).length).toBeGreaterThan(1);
  });

  test.each(builtins.encounters.map(({ name }) => name))(
    '7: the config of a %s runs to the same numbers',
    async (encounter) => {
      const party = [...quick().setup.party, { class: 'Paladin 6 / Bard 2', species: 'halfling', currentHp: 20 }];
      const choices = { dcShift: 1, strategy: 'veteran' };
      const gm = await open({ saved: quick({ encounter, party, seed: 'dé', trials: 2500, choices }) });
      await gm.step('Share');
      const folder = folderWith({ 'sim.config.json': String(await gm.download('Config (JSON)')) });
      const results = outrunJson(folder, 'run', '--workers', 1);
      expect(results.studies[0].typical).toBe('veteran');
      const files = unzipSync(await gm.download('Charts and report (ZIP)'));
      expect(JSON.parse(strFromU8(files['results.json']))).toEqual(results);
      expect(String(await gm.download('Results (CSV)'))).toBe(resultsCsv(results));
    },
  );
});
