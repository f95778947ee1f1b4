import { LIMITS } from '../../base/limits.js';
import type { Roll } from '../../dice/roll.js';
import type { Stream } from '../../dice/stream.js';
import { damage } from '../../dice/total.js';
import { POCKETS } from '../../dice/wheel.js';
import type { OwnRoll } from '../../dnd/creature.js';
import { passed } from '../../dnd/d20.js';
import { DamageSource } from '../../dnd/scene.js';
import { footingOf, HAZARD, obstructionRoll } from './rolls.js';
import type { Runner } from './runner.js';
import type { Obstruction } from './settings.js';
import type { Side } from './side.js';
import type { ChaseState } from './state.js';

/** A row with a save or with damage, as it meets one side. */
interface Hazard {
  readonly save: OwnRoll | undefined;
  readonly harm: Roll | undefined;
  readonly source: DamageSource;
  readonly footing: number;
}

// Each turn has a place of its own in the world's stream, so no choice moves an obstruction to another turn.
const AREA_SHIFT = 21;
/** Two for each seat, since a spin may take a second draw. */
const PLACES_A_ROUND = 2 * (LIMITS.partySize + LIMITS.pursuers);

/** Step 1 of a turn. */
export class Obstructions {
  private readonly world: Stream;
  /** By area. */
  private readonly rolls: readonly Roll[];
  /** By area, and then by row. */
  private readonly forPcs: Hazard[][];
  private readonly forPursuers: Hazard[][];
  /** The wheel of this area's roll. */
  private pockets: Int32Array;
  /** A pocket under this is a footing and no more. In a replay, none is. */
  private readonly plainUnder: number;
  private place = 0;

  constructor(private readonly state: ChaseState) {
    const { trial, route } = state;
    const hazards = ({ rolls }: Side, source: DamageSource) => {
      const hazardOf = (row: Obstruction) => ({
        save: rolls.saveAgainst(row),
        harm: row.damage === undefined ? undefined : damage(row.damage),
        source,
        footing: footingOf(row),
      });
      return route.map(({ obstructions }) => obstructions.map(hazardOf));
    };
    this.world = trial.world;
    this.rolls = route.map(({ obstructions }) => obstructionRoll(obstructions));
    this.pockets = this.rolls[0].wheel;
    this.plainUnder = trial.story ? 0 : HAZARD;
    this.forPcs = hazards(state.pcs, trial.damageSource('obstructions'));
    this.forPursuers = hazards(state.pursuers, new DamageSource());
  }

  beginArea(): void {
    const { index } = this.state.area;
    this.pockets = this.rolls[index].wheel;
    this.place = index << AREA_SHIFT;
  }

  beginRound(): void {
    this.place += PLACES_A_ROUND;
  }

  meet(runner: Runner): void {
    const spun = this.pockets[this.world.bitsAt((this.place + (runner.seat << 1)) | 0) & (POCKETS - 1)];
    if (spun < this.plainUnder) runner.footing |= spun;
    else this.settle(runner, spun);
  }

  private settle(runner: Runner, spun: number): void {
    this.world.seek(this.place + (runner.seat << 1) + 1);
    const met = this.world.finishSpin(this.rolls[this.state.area.index], spun, runner.name);
    if (met < HAZARD) runner.footing |= met;
    else this.suffer(runner, met / HAZARD - 1);
  }

  private suffer(runner: Runner, row: number): void {
    const { state } = this;
    const { creature } = runner;
    const { save, harm, source, footing } = (runner.isPc ? this.forPcs : this.forPursuers)[state.area.index][row];
    if (save !== undefined && passed(creature.save(save))) return;
    runner.footing |= footing;
    if (harm === undefined) return;
    creature.hurt(state.trial.dice.draw(harm, creature.name), source);
    state.outIfDown(runner);
  }
}
