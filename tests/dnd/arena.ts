import {
  type Creature,
  commonSettings,
  defineEncounter,
  defineStrategy,
  type Feature,
  type PcView,
  type Roll,
  type RulesOf,
  type Setup,
  setting,
} from 'outrun-sim/kit';
import { playScripted } from 'outrun-sim/testing';
import type { Form } from '../../src/dnd/form.js';
import type { CharacterInput } from '../../src/party/schema.js';

export { pc } from '../encounters/crossing/table.js';

const settings = setting.group({ ...commonSettings });

/** A trial with nothing in it but the PCs, for a test to act on. */
export interface Arena {
  readonly pcs: readonly Creature[];
  readonly views: readonly PcView[];
  /** Sets the faces of the next dice. All of them must be rolled. */
  dice(...faces: number[]): void;
  use(by: number, feature: string, on?: number[]): void;
  hurt(pc: Creature, damage: number, source?: 'fall' | 'weapon'): void;
  /** Makes a roll, and spends what it uses up. */
  roll(pc: Creature, build: (form: Form) => Roll): number;
  endRounds(rounds: number): void;
  /** Stands the PCs in a line, at these distances in feet. */
  standAt(...feet: number[]): void;
}

interface Options {
  exhaustion?: '2014' | '2024';
  features?: Feature[];
  luck?: boolean;
}

export async function inArena(party: CharacterInput[], act: (arena: Arena) => void, options: Options = {}) {
  const faces: number[] = [];
  let failure: unknown;
  const encounter = defineEncounter({
    name: 'arena',
    title: 'An arena',
    summary: 'Whatever a test does.',
    settings,
    outcomes: { escaped: 'Done' },
    decisions: [],
    damageSources: { fall: 'Falls', weapon: 'Weapons' },
    compile:
      ({ trial }: Setup<RulesOf<typeof settings>, object>) =>
      () => {
        const { party } = trial;
        const checkAllRolled = () => {
          if (faces.length > 0) throw new Error(`These dice were never rolled: ${faces}.`);
        };
        trial.round = 1;
        try {
          act({
            pcs: party.members,
            views: trial.pcViews(),
            dice(...next) {
              checkAllRolled();
              faces.push(...next);
            },
            use: (by, feature, on) => party.effects.perform({ by, feature, on }),
            hurt: (pc, damage, from = 'fall') =>
              pc.hurt(damage, trial.damageSource(from, { weapon: from === 'weapon' })),
            roll: (pc, build) => pc.save(party.ownRoll(build)),
            endRounds(rounds) {
              for (const last = trial.round + rounds; trial.round < last; trial.round++) party.endRound();
            },
            standAt: (...feet) => party.spreadOut((a, b) => Math.abs(feet[a.index] - feet[b.index])),
          });
          checkAllRolled();
        } catch (error) {
          // Thrown from here, it would be reported as the encounter's failure, without the test's own diff.
          failure = error;
        }
        return 'escaped';
      },
  });
  const { exhaustion, features, luck } = options;
  const strategies = [defineStrategy(encounter, { name: 'idle', summary: 'Nothing.', luck })];
  const study = { name: 'test', encounter, party, rules: { exhaustion }, strategies };
  const replay = await playScripted(study, { dice: () => faces.shift() ?? 0, features });
  if (failure) throw failure;
  return replay;
}
