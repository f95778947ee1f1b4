import fc from 'fast-check';
import { OutrunError, run } from 'outrun-sim';
import { expect, test } from 'vitest';
import { withValueAt } from '../../src/base/objects.js';
import { builtins } from '../../src/builtins.js';
import { describeSettings } from '../../src/encounters/describe-settings.js';
import { CLASS_NAMES } from '../../src/party/classes.js';
import { resolveStudies } from '../../src/study/resolve.js';

const TRIALS = 12;

const character = fc.record(
  {
    class: fc.constantFrom(...CLASS_NAMES),
    level: fc.integer({ min: 1, max: 20 }),
    hp: fc.integer({ min: 1, max: 300 }),
    speed: fc.constantFrom(0, 5, 27.5, 30, 120),
    attack: fc.integer({ min: -10, max: 30 }),
    exhaustion: fc.nat(5),
    skills: fc.record({ animalHandling: fc.integer({ min: -10, max: 30 }) }),
    extraFeatures: fc.subarray(builtins.features.map(({ name }) => name)),
    resources: fc.record({ slots: fc.nat(5), potions: fc.nat(2) }),
  },
  { requiredKeys: ['class', 'level'] },
);

/** Values out to a setting's bounds, but no more than a few hundred, which keeps each case quick. */
function valuesOf({ kind, min, max, choices }) {
  const bounds = { min: Math.max(min, -50), max: Math.min(max, 300) };
  if (kind === 'integer') return fc.integer(bounds);
  if (kind === 'number') return fc.oneof(fc.integer(bounds), fc.double({ ...bounds, noNaN: true }));
  if (kind === 'dice') return fc.constantFrom('0', '1d4-9', '1d1', '12d12+40');
  return kind === 'boolean' ? fc.boolean() : kind === 'choice' ? fc.constantFrom(...choices) : undefined;
}

function studiesOf(encounter) {
  const settings = describeSettings(encounter.settings).filter(valuesOf);
  const change = fc
    .constantFrom(...settings)
    .chain((setting) => fc.tuple(fc.constant(setting.path), valuesOf(setting)));
  const names = builtins.strategies.filter((strategy) => strategy.encounter === encounter).map(({ name }) => name);
  return fc.record({
    encounter: fc.constant(encounter.name),
    party: fc.array(character, { minLength: 1, maxLength: 9 }),
    rules: fc
      .array(change, { maxLength: 6 })
      .map((changes) => changes.reduce((rules, [path, value]) => withValueAt(rules, path.split('.'), value), {})),
    readings: fc.subarray(Object.keys(encounter.readings ?? {}), { maxLength: 3 }),
    dcShift: fc.integer({ min: -12, max: 12 }),
    strategies: fc.constant([...names, `${names[0]}+habits`]),
    trials: fc.constant(TRIALS),
    absenceTrials: fc.constant(0),
  });
}

const isValid = (config) =>
  resolveStudies(config, { builtins }).then(
    () => true,
    (error) => (error instanceof OutrunError ? false : Promise.reject(error)),
  );

test.each(builtins.encounters.map((encounter) => [encounter.name, encounter]))(
  'any valid %s plays to an end under every strategy, with no NaN',
  async (_name, encounter) => {
    const property = fc.asyncProperty(studiesOf(encounter), async (study) => {
      fc.pre(await isValid({ studies: [study] }));
      const [result] = (await run({ studies: [study] }, { workers: 1 })).studies;
      const written = JSON.stringify(result, (_key, value) => (typeof value === 'number' ? String(value) : value));
      expect(written).not.toMatch(/NaN|Infinity|undefined/);
      for (const { outcomes, damage, rounds, anyDead, anyDown, anyLost } of result.cells) {
        expect(Object.values(outcomes).reduce((sum, count) => sum + count)).toBe(TRIALS);
        expect([damage.count, rounds.count]).toEqual([TRIALS, TRIALS]);
        expect(anyDead.value).toBeLessThanOrEqual(Math.min(anyDown.value, anyLost.value));
      }
    });
    await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 60) });
  },
);

test.each(builtins.encounters.map((encounter) => [encounter.name, encounter]))(
  'in any valid %s, whatever features are spent, a replay comes to what the batch did',
  async (_name, encounter) => {
    const property = fc.asyncProperty(studiesOf(encounter), async (study) => {
      const config = { studies: [{ ...study, party: study.party.slice(0, 4), strategies: ['veteran'], trials: 1 }] };
      fc.pre(await isValid(config));
      const [{ cells, replays }] = (await run(config, { workers: 1 })).studies;
      const { outcome, rounds, pcs } = replays.worst;
      expect({ ended: cells[0].outcomes[outcome], rounds, damage: pcs.map(({ damage }) => damage) }).toEqual({
        ended: 1,
        rounds: cells[0].rounds.mean,
        damage: cells[0].tally.pcs.map(({ damage }) => damage.from),
      });
    });
    await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 60) });
  },
);
