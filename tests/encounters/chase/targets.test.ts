import { expect, test } from 'vitest';
import { attack, chase, damage, defineStrategy } from '../../../src/kit.js';
import { cellOf, rounds } from './support.js';

const FEET = [0, 0, 30, 90, 150];

const reaches = ({ section, character: { range } }, target) =>
  range === undefined
    ? section === target.section || section + target.section === 1
    : Math.abs(FEET[section] - FEET[target.section]) <= range;

/** By the rule, looking at everyone. */
const easiest = (attacker, enemies) =>
  enemies
    .filter((enemy) => reaches(attacker, enemy))
    .sort((a, b) => Math.abs(a.section - attacker.section) - Math.abs(b.section - attacker.section) || a.hp - b.hp)[0];

test.each([3, 12, 70])('with %i a side, the targets and threats found are those of the rule', async (size) => {
  const found = { targets: 0, threats: 0, wrong: [] };
  const checking = defineStrategy(chase, {
    name: 'checking',
    summary: 'Compares the view with the rule.',
    habits: true,
    turn(view) {
      const { pc, target, threat } = view;
      const pcs = view.pcs.filter(({ lost }) => !lost);
      const pursuers = view.pursuers.filter(({ out }) => !out);
      const hunters = pursuers.filter((pursuer) => easiest(pursuer, pcs) === pc);
      const blows = hunters.reduce((sum, { character }) => sum + Math.round(damage(character.damage).average), 0);
      if (target !== easiest(pc, pursuers) || threat !== blows) found.wrong.push(`${pc.name}, round ${view.round}`);
      found.targets += +(target !== undefined);
      found.threats += +(threat > 0);
      return target && pc.index % 2 === 0 ? attack(target) : 'dash';
    },
  });
  const pursuers = [
    { count: Math.ceil(size / 2), creature: 'bandit' },
    { count: Math.floor(size / 2), creature: 'dire-wolf' },
  ];
  const areas = [rounds(4), rounds(4, { obstructions: [{ from: 2, to: 7, damage: '1d6' }] })];
  const party = Array.from({ length: size }, (_, i) => ({ class: ['fighter', 'cleric', 'rogue'][i % 3], level: 3 }));
  (await cellOf({ party, rules: { pursuers, areas }, strategies: [checking] })).tally(Math.ceil(600 / size));
  expect(found.wrong).toEqual([]);
  expect(Math.min(found.targets, found.threats)).toBeGreaterThan(100);
});

test('a section that a PC is pushed back to counts as its farthest, even if it surges in the same round', async () => {
  let farthest = 0;
  const watching = defineStrategy(chase, {
    name: 'watching',
    summary: 'Notes how far back each turn begins.',
    turn({ pc }) {
      farthest = Math.max(farthest, pc.section);
      return 'dash';
    },
  });
  const rules = { pursuers: [], areas: [rounds(2)], leaderPullsAway: true };
  const { player } = await cellOf({ party: { size: 3, level: 9 }, rules, strategies: [watching] });
  for (let trial = 0; trial < 300; trial++) {
    farthest = 0;
    if (player.outcomes[player.play(trial)] !== 'escaped') continue;
    expect(player.trial.measure('farthestBack').value).toBeGreaterThanOrEqual(farthest);
  }
});
