import { join } from 'node:path';
import { replay } from 'outrun-sim';
import { describe, expect, test } from 'vitest';
import mineConfig from '../../examples/mine/sim.config.js';
import { sum } from '../../src/base/objects.js';
import { builtins } from '../../src/builtins.js';
import { folderWith, outrun, outrunJson, ROOT } from '../support/cli.js';

const pc = (name, hp, ac, bonus, more = {}) => ({
  ...{ name, level: 4, hp, ac, speed: 30, attack: 5, damage: '1d8+3', features: [] },
  abilities: { str: 12, dex: 14, con: 14, int: 10, wis: 12, cha: 10 },
  saves: { str: bonus, dex: 5 - bonus, con: 2 },
  skills: { animalHandling: bonus, athletics: bonus + 1, acrobatics: 4 - bonus, perception: 1, stealth: 2 },
  ...more,
});

/** Every number is given, so that a change to a class preset changes no playthrough. */
const PARTY = [pc('Mira', 36, 17, 4), pc('Odo', 22, 12, 0, { speed: 25, range: 120 }), pc('Tamsin', 29, 15, 2)];

const REFERENCE = {
  crossing: 'gallop-and-cut-through',
  chase: 'always-dash',
  stampede: 'dash-and-sprint',
  mine: 'always-sprint',
};

/** A folder, and the flags that pick one cell of the encounter from it. */
function setUp(encounter) {
  const folder = folderWith({ 'party.json': PARTY, 'sim.config.json': { seed: 'golden', studies: [{ encounter }] } });
  const own =
    encounter === 'mine'
      ? ['--config', join(ROOT, 'examples', 'mine', 'sim.config.ts'), '--at', 'rules.length=270']
      : [];
  return { folder, flags: ['--party', 'party.json', ...own] };
}

/** A trial of that same cell, without the cost of starting a command. */
const night = (encounter, trial) =>
  encounter === 'mine'
    ? replay(mineConfig, { party: PARTY, at: { 'rules.length': 270 }, trial })
    : replay({ seed: 'golden', studies: [{ encounter }] }, { party: PARTY, trial });

describe.each([...builtins.encounters.map(({ name }) => name), 'mine'])('%s', (encounter) => {
  test('the replays of trials 0 to 9 add up to what `run --trials 10` reports', async () => {
    const { folder, flags } = setUp(encounter);
    const [study] = outrunJson(folder, 'run', '--trials', 10, ...flags).studies;
    const cell = study.cells.find(({ strategy }) => strategy === study.typical);
    const nights = await Promise.all(Array.from({ length: 10 }, (_, trial) => night(encounter, trial)));
    expect(outrunJson(folder, 'replay', '--trial', 9, ...flags)).toEqual(nights[9]);
    const count = (test) => nights.filter(test).length;
    const totalIn = ({ from, counts }) => sum(counts.map((times, i) => times * (from + i)));

    for (const [name, times] of Object.entries(cell.outcomes))
      expect(
        count(({ outcome }) => outcome === name),
        name,
      ).toBe(times);
    expect(sum(nights.map(({ damage }) => damage))).toBe(totalIn(cell.tally.damage));
    expect(sum(nights.map(({ damage }) => damage)) / 10).toBe(cell.damage.mean);
    expect(sum(nights.map(({ rounds }) => rounds)) / 10).toBe(cell.rounds.mean);
    expect(count(({ captureRound }) => captureRound)).toBe(cell.roundsToCapture.count);
    expect(count(({ pcs }) => pcs.some(({ everDown }) => everDown)) / 10).toBe(cell.anyDown.value);
    expect(count(({ pcs }) => pcs.some(({ dead }) => dead)) / 10).toBe(cell.anyDead.value);
    expect(count(({ pcs }) => pcs.some(({ lost }) => lost)) / 10).toBe(cell.anyLost.value);
    for (const [index, { name }] of PARTY.entries()) {
      const blows = nights.flatMap(({ events }) => events.filter(({ kind, who }) => kind === 'damage' && who === name));
      expect(sum(blows.map(({ damage }) => damage)), name).toBe(totalIn(cell.tally.pcs[index].damage));
    }
    expect(cell.damage.mean).toBeGreaterThan(0);
  });

  // After a change to the rules or the dice, `npx vitest run playthroughs --update` rewrites these. Read the diff.
  test('its golden playthrough is unchanged', async () => {
    const { folder, flags } = setUp(encounter);
    const { status, stdout } = outrun(folder, 'replay', '--trial', 0, '--strategy', REFERENCE[encounter], ...flags);
    expect(status).toBe(0);
    await expect(stdout).toMatchFileSnapshot(`golden/${encounter}.txt`);
  });
});
