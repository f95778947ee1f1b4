import { describe, expect, test } from 'vitest';
import { cellOf, foe, pc, play, rounds } from './support.js';

const [ANN, BO] = [pc('Ann'), pc('Bo')];
const dash = () => 'dash';
const fails = (count) => Array(count).fill(1);

describe('the Move check', () => {
  test('a failure loses a section, a success holds, and a success by 5 gains one', async () => {
    const { tracks } = await play({ party: [ANN, BO], areas: [rounds(4)], dice: { Bo: [12, 11, 11, 16, 17] } });
    const places = ['Point-Blank', 'Short Range', 'Short Range', 'Point-Blank'];
    expect(tracks).toEqual(places.map((place) => `Front: Ann. ${place}: Bo.`));
  });

  test('nobody gains a section from Front', async () => {
    expect((await play({ party: [ANN, BO], dice: { Ann: [12, 20] } })).tracks).toEqual(['Front: Ann, Bo.']);
  });

  test('it takes the better skill, against a DC that falls by 1 for each whole 5 ft', async () => {
    const { rollsOf } = await play({ party: [pc('Ann', { speed: 44, skills: { athletics: 1, acrobatics: 3 } })] });
    expect(rollsOf('Ann', 'Move')[0]).toContain('Acrobatics 12 + 3 = 15 against DC 14');
  });

  test('under half speed it has disadvantage, and at half it has none', async () => {
    const at = async (exhaustion) => (await play({ party: [pc('Ann', { exhaustion })], exhaustion: '2024' })).text;
    expect(await at(3)).toContain('Athletics 12 - 2 = 10 against DC 19');
    expect(await at(4)).toContain('with disadvantage (12, 12): 12 - 4 = 8 against DC 20');
  });

  test('at speed 0 it fails with no roll', async () => {
    const { tracks, text } = await play({ party: [ANN, pc('Bo', { exhaustion: 5 })] });
    expect(text).toContain('Bo: Cannot move');
    expect(tracks).toEqual(['Front: Ann. Point-Blank: Bo.']);
  });
});

describe('the track', () => {
  test('initiative is highest first, with ties to PCs and then to list order', async () => {
    const { events } = await play({ party: [ANN, BO], pursuers: [foe('Rex'), foe('Fang')], dice: { Fang: [13] } });
    const movers = events.filter(({ text }) => text.includes('Move check,')).map(({ who }) => who);
    expect(movers).toEqual(['Fang', 'Ann', 'Bo', 'Rex']);
  });

  test('when Front empties, everyone moves up until it is not empty', async () => {
    const { tracks } = await play({ pursuers: [foe('Rex')], pursuerStart: 3, dice: { Ann: [12, 1] } });
    expect(tracks).toEqual(['Front: Ann. Short Range: Rex.']);
  });

  test('a PC behind Long Range is lost but not down, and the rest go on', async () => {
    const night = await play({ party: [ANN, BO], areas: [rounds(6)], dice: { Bo: [12, ...fails(5)] } });
    expect(night).toMatchObject({ outcome: 'split', rounds: 6, captureRound: 5 });
    expect(night.pcs[1]).toMatchObject({ lost: true, everDown: false });
  });

  test('the route ends at once when the last pursuer falls behind', async () => {
    const areas = [rounds(5), rounds(5)];
    const night = await play({ pursuers: [foe('Rex')], pursuerStart: 4, areas, dice: { Rex: [12, 1] } });
    expect(night).toMatchObject({ outcome: 'escaped', rounds: 1 });
  });

  test('each area starts afresh, but for those who are out', async () => {
    const dice = { Bo: [12, 1], Rex: [12, 1], Fang: [12, 20] };
    const pursuers = [foe('Rex'), foe('Fang')];
    const { tracks, rollsOf } = await play({
      party: [ANN, BO],
      pursuers,
      pursuerStart: 4,
      areas: [rounds(1), rounds(1)],
      dice,
    });
    expect(tracks[1]).toBe('Front: Ann, Bo. Long Range: Fang.');
    expect([rollsOf('Fang', 'Initiative').length, rollsOf('Rex', 'Initiative').length]).toEqual([2, 1]);
  });
});

describe('the end of an area', () => {
  test('successes from Front are pooled, and end it in the middle of a round', async () => {
    const night = await play({ party: [ANN, BO], areas: [{ type: 'chase', frontSuccesses: 3 }] });
    expect(night.rounds).toBe(2);
    expect(night.rollsOf('Bo', 'Move')).toHaveLength(1);
  });

  test("a surge into Front, and a pursuer's success there, count for nothing", async () => {
    const areas = [{ type: 'chase', frontSuccesses: 1 }];
    const dice = { Rex: [20, 20], Ann: [12, 1, 20, 12] };
    expect((await play({ pursuers: [foe('Rex', { attacks: 0 })], pursuerStart: 1, areas, dice })).rounds).toBe(3);
  });

  test('a distance takes a round for each 60 ft, rounded up', async () => {
    expect((await play({ areas: [{ type: 'chase', distance: 121 }] })).rounds).toBe(3);
  });

  test('a run stalls only if it has not ended after maxRounds', async () => {
    const outcome = async (...areas) => (await play({ areas, maxRounds: 3 })).outcome;
    expect(await outcome(rounds(3))).toBe('escaped');
    expect(await outcome(rounds(4))).toBe('stalled');
    expect(await outcome(rounds(3), { type: 'challenge' })).toBe('stalled');
  });
});

describe('Dashing', () => {
  test('gives advantage, and is free 3 + Constitution times over the whole route', async () => {
    const party = [pc('Ann', { abilities: { con: 12 } })];
    const { rollsOf, events } = await play({ party, turn: dash, areas: [rounds(3), rounds(2)] });
    expect(rollsOf('Ann', 'Move check, Athletics with advantage')).toHaveLength(5);
    expect(events.filter(({ text }) => text.includes('Constitution save')).map(({ round }) => round)).toEqual([5]);
  });

  test("a failed save's exhaustion bears on that same turn", async () => {
    const { text } = await play({ turn: dash, freeDashes: 0, dice: { Ann: [12, 9] } });
    expect(text).toMatch(/gains a level of exhaustion.*\nAnn: Move check, Athletics 12/);
  });

  test('a PC can Dash itself to death, which is no damage', async () => {
    const party = [pc('Ann', { exhaustion: 5 })];
    const night = await play({ party, turn: dash, freeDashes: 0, exhaustion: '2024' });
    expect(night).toMatchObject({ outcome: 'caught', damage: 0, captureRound: 1, pcs: [{ dead: true }] });
  });

  test('a pursuer Dashes only while that is free and nobody is in reach', async () => {
    const night = await play({ pursuers: [foe('Rex', { con: -1 })], areas: [rounds(4)] });
    expect(night.text.match(/Rex Dashes/g)).toHaveLength(2);
  });
});

describe('obstructions', () => {
  const table = (row) => ({ obstructions: [{ from: 19, to: 20, ...row }] });

  test('8 or less gives disadvantage for that turn alone', async () => {
    const { rollsOf } = await play({ areas: [rounds(2)], world: { Ann: [4, 4, 4, 5] } });
    expect(rollsOf('Ann', 'Move').map((line) => line.includes('disadvantage'))).toEqual([true, false]);
  });

  test('an area overrides the route', async () => {
    const areas = [rounds(1, { obstructionUpTo: 0 }), rounds(1), rounds(1, table({ move: 'advantage' }))];
    const moves = (await play({ areas, ...table({}) })).rollsOf('Ann', 'Move');
    expect(moves.map((line) => /with (\w+)/.exec(line)?.[1])).toEqual([undefined, 'disadvantage', 'advantage']);
  });

  test('difficult terrain halves speed, except with lands-stride', async () => {
    const party = [ANN, pc('Bo', { features: ['lands-stride'] })];
    const { rollsOf } = await play({ party, ...table({ move: 'difficult-terrain' }) });
    expect(rollsOf('Ann', 'Move')[0]).toContain('Athletics 12 + 4 = 16 against DC 19');
    expect(rollsOf('Bo', 'Move')[0]).toContain('DC 16');
  });

  test('a save avoids both the damage and the hindrance', async () => {
    const rocks = table({ move: 'stopped', damage: '1d4', save: 'dex', saveDc: 12 });
    const night = await play({ party: [ANN, BO], dice: { Bo: [12, 11, 3] }, ...rocks });
    expect(night.pcs.map(({ damage }) => damage)).toEqual([0, 3]);
    expect(night.tracks).toEqual(['Front: Ann. Point-Blank: Bo.']);
  });

  test('one that drops a runner ends its turn, pursuer or PC', async () => {
    const night = await play({ pursuers: [foe('Rex')], areas: [rounds(9)], ...table({ damage: '10' }) });
    expect(night).toMatchObject({ outcome: 'escaped', rounds: 1, damage: 10 });
    expect(night.rollsOf('Rex', 'Move')).toEqual([]);
  });

  test('a trial has the same ones under every strategy and party size', async () => {
    const met = async (strategy, size) => {
      const { events } = (await cellOf({ party: { size, level: 5 }, strategies: [strategy] })).replay(4);
      const turns = new Map();
      let area = { name: '', round: 0 };
      for (const { kind, text, who, round } of events) {
        if (kind === 'area') area = { name: text.slice(0, 24), round };
        if (text.includes('Obstruction'))
          turns.set(`${area.name} ${round - area.round} ${who}`, text.endsWith('Clear.'));
      }
      return turns;
    };
    const [one, other] = [await met('never-dash', 4), await met('veteran', 6)];
    const shared = [...one.keys()].filter((turn) => other.has(turn));
    expect(shared.filter((turn) => turn.includes('area 3')).length).toBeGreaterThan(5);
    expect(shared.map((turn) => other.get(turn))).toEqual(shared.map((turn) => one.get(turn)));
  });
});

test('a batch plays just what the replays tell, with every kind of roll', async () => {
  const obstructions = [
    { from: 2, to: 6, damage: '1d4', save: 'dex', saveDc: 12 },
    { from: 7, to: 9, move: 'difficult-terrain' },
  ];
  for (const strategy of ['veteran', 'cover-the-slowest+habits', 'always-dash', 'fight-them-off']) {
    const { tally, replay } = await cellOf({
      party: { size: 8, level: 6 },
      rules: { obstructions },
      strategies: [strategy],
    });
    const nights = Array.from({ length: 8 }, (_, trial) => replay(trial));
    const { from, counts } = tally(8).damage;
    const inBatch = counts.flatMap((count, above) => Array(count).fill(from + above));
    expect(nights.map(({ damage }) => damage).sort((a, b) => a - b)).toEqual(inBatch);
  }
});
