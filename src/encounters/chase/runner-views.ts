import { deepFreeze } from '../../base/objects.js';
import type { Character } from '../../dnd/character.js';
import type { Feature } from '../../dnd/feature.js';
import { PcView } from '../../dnd/pc-view.js';
import type { Area } from './route.js';
import type { Runner } from './runner.js';

/** A PC on the track, as a strategy sees it. */
export class ChasePc extends PcView {
  readonly #runner: Runner;
  readonly #challengeChance: (pc: Runner, area: Area) => number;

  constructor(runner: Runner, features: readonly Feature[], challengeChance: (pc: Runner, area: Area) => number) {
    super(runner.creature, features);
    this.#runner = runner;
    this.#challengeChance = challengeChance;
    Object.freeze(this);
  }

  /** From 0, Front, to 4, Long Range. */
  get section(): number {
    return this.#runner.section;
  }

  /** The free Dashes that it has left. */
  get freeDashes(): number {
    return this.#runner.dashesLeft;
  }

  /** The sections that its Move check gains on average, from -1 to 1, on a clear way and with no Dash. */
  get pace(): number {
    return this.#runner.pace(0);
  }

  /** Whether its next Move check has advantage already, as from an ally's Help. */
  get hasAdvantage(): boolean {
    return this.#runner.hasAdvantage;
  }

  /** The exact chance that it passes one check of a challenge area, as it now is. */
  challengeChance(area: Area): number {
    return this.#challengeChance(this.#runner, area);
  }
}

/** A pursuer, as a strategy sees it. The party is taken to know its numbers. */
export class Pursuer {
  readonly #runner: Runner;
  readonly name: string;
  /** Its place in `view.pursuers`. */
  readonly index: number;
  readonly character: Character;

  constructor(runner: Runner) {
    this.#runner = runner;
    this.name = runner.name;
    this.index = runner.creature.index;
    this.character = deepFreeze(runner.creature.character);
    Object.freeze(this);
  }

  get section(): number {
    return this.#runner.section;
  }

  get out(): boolean {
    return this.#runner.out;
  }

  get hp(): number {
    return this.#runner.creature.hp;
  }

  get prone(): boolean {
    return this.#runner.prone;
  }
}
