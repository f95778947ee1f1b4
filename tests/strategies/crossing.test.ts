import { run, type StudyConfig } from 'outrun-sim';
import { playScripted } from 'outrun-sim/testing';
import { describe, expect, test } from 'vitest';
import { battlesAt, pc } from '../encounters/crossing/table.js';

type Study = Pick<StudyConfig, 'party' | 'rules'>;

const REFERENCE = [
  'always-gallop',
  'always-mounted',
  'always-stealth',
  'gallop-and-cut-through',
  'stealth-then-cut-through',
];
const CLEVER = ['steer-around', 'scout-first', 'veteran'];

async function cellsOf(strategies: string[], study: Study, trials = 3000) {
  const { studies } = await run({ studies: [{ encounter: 'crossing', ...study, strategies, trials }] }, { workers: 1 });
  return studies[0].cells;
}

/** What the party chooses on a still map, when every die shows its highest face. */
async function choices(strategy: string, centres: [number, number][], { party = [pc('Ash')], rules = {} }: Study = {}) {
  const still = { battles: { ...battlesAt(...centres).battles, driftStep: 0 }, ...rules };
  const study = { encounter: 'crossing', party, rules: still, strategies: [strategy] };
  const { events, outcome } = await playScripted(study, { dice: (sides) => sides });
  const told = (kind: string) => events.filter((event) => event.kind === kind).map(({ text }) => text);
  return { outcome, engulfed: told('engulfed').length, chose: told('choice') };
}

describe('on a fixed map', () => {
  test('gallop-and-cut-through cuts only a battle that is centred to the north', async () => {
    expect((await choices('gallop-and-cut-through', [[300, 100]])).chose[1]).toContain('cut through');
    expect((await choices('gallop-and-cut-through', [[375, 110]])).chose[1]).toContain('break out');
  });

  test('stealth-then-cut-through stops 20 ft short, and creeps in', async () => {
    const { chose } = await choices('stealth-then-cut-through', [[300, 120]]);
    expect(chose.slice(0, 3)).toEqual([
      'The party gallops north, for at most 30 ft.',
      'The party leads its horses quietly north.',
      expect.stringContaining('cut through'),
    ]);
  });

  test('steer-around passes a battle that always-gallop runs into', async () => {
    expect((await choices('always-gallop', [[350, 110]])).engulfed).toBeGreaterThan(0);
    expect(await choices('steer-around', [[350, 110]])).toMatchObject({ outcome: 'escaped', engulfed: 0 });
  });

  test('scout-first scouts once, with the owl if it can, and turns from battles that it cannot yet see', async () => {
    const wall: [number, number][] = [
      [180, 240],
      [300, 240],
    ];
    const withOwl = await choices('scout-first', wall, { party: [pc('Wiz', { features: ['find-familiar'] })] });
    expect(withOwl.chose.slice(0, 2)).toEqual([expect.stringContaining('owl'), 'The party gallops north-east.']);
    expect(withOwl).toMatchObject({ outcome: 'escaped', engulfed: 0 });
    const { chose } = await choices('scout-first', wall);
    expect(chose.map((words) => /scout/.test(words)).lastIndexOf(true)).toBe(0);
  });

  test('veteran spares a frail rider the gallop while it has Pursuit to spare', async () => {
    const study = (start: number) => ({
      party: [pc('Ash', { currentHp: 5 })],
      rules: { map: { length: 120 }, battles: { rows: 0 }, pursuit: { start } },
    });
    expect((await choices('veteran', [], study(0))).chose[0]).toBe('The party rides north.');
    expect((await choices('veteran', [], study(9))).chose[0]).toBe('The party gallops north.');
  });

  test('veteran has a wounded PC dodge, although it is the best attacker', async () => {
    const party = [pc('Hurt', { currentHp: 3, attack: 7 }), pc('Hale', { attack: 5 })];
    const rules = { packHorses: 0, battles: { radius: 1000 } };
    expect((await choices('veteran', [], { party, rules })).chose[0]).toContain('freely: Hale. Dodging: Hurt.');
  });
});

describe('over many nights', () => {
  const plain = (name: string) => pc(name, { hp: 44, attack: 7, saves: { dex: 5 }, skills: { animalHandling: 2 } });

  test.each<[string, Study]>([
    ['seven PCs with no features', { party: [...'ABCDEFG'].map(plain) }],
    ['four at level 3', { party: { size: 4, level: 3 } }],
    ['a crowded field', { party: { size: 5, level: 6 }, rules: { battles: { rows: 3, columns: 5 } } }],
  ])('veteran escapes most, with fewer deaths than any that gallops: %s', async (_, study) => {
    const [veteran, ...others] = await cellsOf(['veteran', ...REFERENCE], study, 6000);
    for (const { strategy, escapeRate, anyDead } of others) {
      expect(veteran.escapeRate.low, strategy).toBeGreaterThan(escapeRate.high);
      if (/gallop|cut/.test(strategy)) expect(veteran.anyDead.high, strategy).toBeLessThan(anyDead.low);
    }
  });

  test('steering beats riding straight, and an owl beats steering for a fast party', async () => {
    const [straight, steering, scouting] = await cellsOf(['always-gallop', 'steer-around', 'scout-first'], {
      party: { size: 3, level: 9 },
    });
    expect(steering.escapeRate.low).toBeGreaterThan(straight.escapeRate.high);
    expect(scouting.escapeRate.low).toBeGreaterThan(steering.escapeRate.high);
  });

  test('habits get more parties out, with fewer losses', async () => {
    const [bare, seasoned] = await cellsOf(['steer-around', 'steer-around+habits'], { party: { size: 7, level: 3 } });
    expect(seasoned.escapeRate.low).toBeGreaterThan(bare.escapeRate.high);
    expect(seasoned.anyLost.high).toBeLessThan(bare.anyLost.low);
  });

  test.each<[string, Study['rules']]>([
    ['no speed', { stealth: { speed: 0 }, mounted: { speed: 0, minSpeed: 0 }, gallop: { speed: 0 } }],
    ['battles of no size that stand still', { battles: { radius: 0, driftStep: 0 }, gallop: { noisePull: 0 } }],
    ['a narrow map', { map: { width: 1 } }],
    ['a map that is all battle', { battles: { radius: 400 }, engulfed: { breakFreeDc: 60, pursuit: 0 } }],
    ['more pack horses than PCs', { packHorses: 9, prepared: true }],
    ['no sight', { vision: 0, sees: 'centres' }],
    ['free reins and a stealth that gains', { engulfed: { freeNeedsHolder: false }, stealth: { pursuit: -1 } }],
  ])('none makes an illegal move with %s', async (_, rules) => {
    const cells = await cellsOf(CLEVER, { party: { size: 8, level: 2 }, rules }, 100);
    expect(cells.map(({ trials }) => trials)).toEqual([100, 100, 100]);
  });
});
