import { conformance } from 'outrun-sim/testing';
import { describe, expect, test } from 'vitest';
import { mine } from '../../examples/mine/mine.js';
import { strategies } from '../../examples/mine/strategies.js';
import { builtins } from '../../src/builtins.js';
import { sprintWith } from './broken.js';

describe('every shipped strategy conforms', () => {
  const shipped = [...builtins.strategies, ...strategies].map((strategy) => [
    strategy.encounter.name,
    strategy.name,
    strategy,
  ]);

  test.each(shipped)('%s: %s', async (_encounter, _name, strategy) => {
    const study = { encounter: strategy.encounter, strategies: [strategy], party: { size: 5, level: 4 } };
    expect(await conformance(study, { trials: 20 })).toEqual([]);
  });

  test.each(builtins.encounters.map(({ name, typical }) => [name, typical]))(
    '%s, prepared and with habits',
    async (encounter, typical) => {
      const study = {
        encounter,
        strategies: [`${typical}+habits`],
        party: { size: 7, level: 9 },
        rules: { prepared: true },
      };
      expect(await conformance(study, { trials: 20 })).toEqual([]);
    },
  );
});

describe('the shipped encounters keep their secrets', () => {
  test('the crossing: a battle that is out of sight', async () => {
    const secret = [100, 500].map((x) => ({ battles: { positions: [{ x, y: 400 }] } }));
    expect(await conformance({ encounter: 'crossing', strategies: ['steer-around'] }, { secret, trials: 4 })).toEqual(
      [],
    );
  });

  test('the mine: how long the roof holds', async () => {
    const secret = [{ holds: '7' }, { holds: '11' }];
    expect(await conformance({ encounter: mine, strategies }, { secret, trials: 4 })).toEqual([]);
  });
});

describe('each check catches the flaw that it is for', () => {
  const secret = [{ lead: 3 }, { lead: 5 }];
  const failures = (flaw) => conformance(sprintWith(flaw), { secret });
  const [ENDS, REPEATS, REPLAYS] = ['trials end', 'a seed repeats', 'a replay agrees with the batch'];
  const LEAKS = 'no state leaks between trials';
  const [SEES, CHANGES] = ['a strategy cannot see what is hidden', 'a strategy cannot change what it is shown'];

  test('with no flaw, none fails', async () => {
    expect(await failures({})).toEqual([]);
  });

  let trialsEver = 0;
  const endless = ({ state, pc }) => {
    state.lead++;
    pc.heal(4);
  };
  const spin = () => {
    for (;;);
  };
  const keptTally = { notes: () => ({ rounds: 0 }), go: (_, { notes }) => ++notes.rounds % 7 > 0 };
  class Peephole {
    #insides;
    constructor(insides) {
      this.#insides = insides;
    }
    get nextRoll() {
      return this.#insides.trial.dice.draw(this.#insides.d4);
    }
  }
  class Lever {
    #state;
    constructor(state) {
      this.#state = state;
    }
    get covered() {
      return this.#state.covered;
    }
    set covered(feet) {
      this.#state.covered = feet;
    }
  }

  test.each([
    ['no last round', { eachRound: endless, strategy: { go: () => false } }, [ENDS], /still going/],
    ['an endless loop', { eachRound: spin }, [ENDS], /endless loop/],
    ['an undeclared outcome', { encounter: { outcomes: { escaped: 'Escaped' } } }, [ENDS], /no outcome "caught"/],
    ['Math.random in a strategy', { strategy: { go: () => Math.random() < 0.5 } }, [REPEATS], /Math\.random/],
    ['a module-level count', { begin: ({ state }) => (state.covered = trialsEver++ % 7) }, [REPEATS], /played again/],
    [
      'a roll made only to be told',
      { eachRound: ({ trial, d4 }) => trial.story?.tell('mud', `${trial.dice.draw(d4)}`) },
      [REPLAYS],
      /in its replay/,
    ],
    ['state that is not reset', { begin: ({ state }) => (state.covered %= 5) }, [LEAKS], /after the trials before/],
    ['a strategy that writes in its notes', { strategy: keptTally }, [LEAKS], /only its `memory`/],
    [
      'a secret in the view',
      { show: (view, { state }) => ({ ...view, lead: state.lead }) },
      [SEES],
      /view\.lead gives the secret away: 3 or 5/,
    ],
    [
      'the dice in the view',
      { show: (_, { trial }) => ({ extras: () => new Map([['a', trial.dice]]) }) },
      [SEES],
      /view\.extras\(\)\[0\]\[1\]/,
    ],
    [
      'a live creature in the view',
      { show: (_, { pc }) => ({ pcs: [pc] }) },
      [SEES],
      /view\.pcs\[0\] is the engine's own/,
    ],
    ['the state as the view', { show: (_, { state }) => state }, [SEES, CHANGES], /overwrites/],
    ['a getter that rolls', { show: (_, insides) => new Peephole(insides) }, [CHANGES], /no getter roll dice/],
    ['a setter on the view', { show: (_, { state }) => new Lever(state) }, [CHANGES], /goes differently/],
  ])('%s', async (_, flaw, checks, message) => {
    const found = await failures(flaw);
    expect(found.map(({ check }) => check)).toEqual(checks);
    expect(found.at(-1)).toMatchObject({ strategy: 'run', fault: expect.stringMatching(message) });
  });

  test('a strategy may keep what it was shown, and what was overwritten is put back', async () => {
    const signpost = { miles: [3], towns: new Set(['Neverwhere']) };
    const strategy = { memory: () => [], go: (view, { memory }) => memory.push(view) && memory[0].covered === 0 };
    expect(await failures({ strategy })).toEqual([]);
    await failures({ show: (view) => ({ ...view, signpost }) });
    expect(signpost).toEqual({ miles: [3], towns: new Set(['Neverwhere']) });
  });
});
