// What players can work out from their sheets and the rules, before any die is rolled. Features are left out of it.

import { type Character, type CrossingRules, damage, standardStance } from 'outrun-sim/kit';

/** A round at one pace, in the open. */
export interface PaceOdds {
  /** The mean distance. */
  readonly stride: number;
  /** Its standard deviation. */
  readonly spread: number;
  readonly pursuit: number;
  readonly pursuitVariance: number;
  /** The mean for one PC. */
  readonly damage: number;
  /** How far a nearby battle moves toward the party for its noise. */
  readonly pull: number;
}

/** A round of a fight, in the standard stances. */
export interface FightOdds {
  readonly breakFree: number;
  /** The mean for one PC. */
  readonly damage: number;
}

export interface Odds {
  readonly gallop: PaceOdds;
  readonly mounted: PaceOdds;
  readonly loud: FightOdds;
  readonly quiet: FightOdds;
}

const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

/** The chance that a d20 shows `face` or more. `edge` is 1 with advantage and -1 with disadvantage. */
function atLeast(face: number, edge = 0): number {
  const plain = Math.max(0, Math.min(1, (21 - face) / 20));
  return edge > 0 ? plain * (2 - plain) : edge < 0 ? plain * plain : plain;
}

/** What an attack adds to Break Free, on average. */
export function attackGain({ attack }: Character, { engulfed }: CrossingRules, stance: 'reins' | 'free', edge = 0) {
  const { bonus, criticalFactor } = engulfed[stance];
  const hit = atLeast(Math.max(2, Math.min(20, engulfed.ac - attack)), edge);
  return bonus * (hit + (criticalFactor - 1) * atLeast(20, edge)) - engulfed.fumblePenalty * (1 - atLeast(2, edge));
}

/** The mean damage of a round in the melee. */
export const meleeDamage = ({ saves }: Character, { engulfed }: CrossingRules, edge = 0): number =>
  (1 - atLeast(engulfed.saveDc - Math.max(saves.str, saves.dex), edge)) * damage(engulfed.damage).average;

function paceOdds(pace: 'gallop' | 'mounted', riders: readonly Character[], down: number, rules: CrossingRules) {
  const { dc, speed, slowdown, minSpeed, thrownMargin, fallDamage, packDisadvantage } = rules[pace];
  const handling = riders.map(({ skills }) => skills.animalHandling);
  const packHorse = atLeast(dc - Math.max(...handling), -packDisadvantage);
  const passes = [...handling.map((bonus) => atLeast(dc - bonus)), ...Array<number>(rules.packHorses).fill(packHorse)];
  let byFailures = [1];
  for (const pass of passes) {
    byFailures = [...byFailures, 0].map((chance, i) => chance * pass + (byFailures[i - 1] ?? 0) * (1 - pass));
  }
  const mean = (of: (feet: number) => number) =>
    sum(byFailures.map((chance, failures) => chance * of(Math.max(speed - slowdown * (failures + down), minSpeed))));
  const variance = (of: (feet: number) => number) => Math.max(0, mean((f) => of(f) * of(f)) - mean(of) * mean(of));
  const { gainAbove, holdFrom, gainPursuit, holdPursuit, lagPursuit, noisePull } = rules.gallop;
  const gallopCost = (feet: number) => (feet > gainAbove ? gainPursuit : feet >= holdFrom ? holdPursuit : lagPursuit);
  const cost = pace === 'gallop' ? gallopCost : () => rules.mounted.pursuit;
  const thrown = sum(handling.map((bonus) => 1 - atLeast(dc - thrownMargin + 1 - bonus))) / riders.length;
  return {
    stride: Math.max(
      1,
      mean((feet) => feet),
    ),
    spread: Math.sqrt(variance((feet) => feet)),
    pursuit: mean(cost),
    pursuitVariance: variance(cost),
    damage: thrown * damage(fallDamage).average,
    pull: pace === 'gallop' ? noisePull : 0,
  };
}

function fightOdds(fighters: readonly Character[], rules: CrossingRules, edge: number): FightOdds {
  let bonus = 0;
  let harm = 0;
  for (const [rank, pc] of fighters.toSorted((a, b) => b.attack - a.attack).entries()) {
    const stance = standardStance(rank, fighters.length, rules);
    if (stance !== 'dodge') bonus += attackGain(pc, rules, stance, edge - +(stance === 'reins'));
    harm += meleeDamage(pc, rules, edge + +(stance === 'dodge'));
  }
  const breakFree = atLeast(rules.engulfed.breakFreeDc + 1 - bonus, edge);
  return { breakFree: Math.max(0.02, breakFree), damage: harm / fighters.length };
}

/** The odds with only `conscious` PCs up, supposing that the frailest dropped first. */
export function oddsFor(party: readonly Character[], rules: CrossingRules, conscious = party.length): Odds {
  const up = party.toSorted((a, b) => b.currentHp - a.currentHp).slice(0, conscious);
  return {
    gallop: paceOdds('gallop', up, party.length - conscious, rules),
    mounted: paceOdds('mounted', up, party.length - conscious, rules),
    loud: fightOdds(up, rules, 0),
    quiet: fightOdds(up, rules, 1),
  };
}
