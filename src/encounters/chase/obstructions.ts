import { LIMITS } from '../../base/limits.js';
import type { Roll } from '../../dice/roll.js';
import type { Stream } from '../../dice/stream.js';
import { damage } from '../../dice/total.js';
import { BLANK_WHEEL, pocketAt } from '../../dice/wheel.js';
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

// Each turn has a draw of its own in the world's stream, so no choice moves an obstruction to another turn.
const AREA_SHIFT = 22;
const DRAWS_A_ROUND = LIMITS.partySize + LIMITS.pursuers;

/** Step 1 of a turn. */
export class Obstructions {
  private readonly world: Stream;
  /** By area. */
  private readonly rolls: readonly Roll[];
  /** By area, and then by row. */
  private readonly forPcs: Hazard[][];
  private readonly forPursuers: Hazard[][];
  /** The wheel of this area's roll. */
  private wheel = BLANK_WHEEL;
  /** The number of this round's first draw. */
  private firstDraw = 0;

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
    this.forPcs = hazards(state.pcs, trial.damageSource('obstructions'));
    this.forPursuers = hazards(state.pursuers, new DamageSource());
  }

  beginArea(): void {
    const { index } = this.state.area;
    this.wheel = this.world.placeOf(this.rolls[index]);
    this.firstDraw = index << AREA_SHIFT;
  }

  beginRound(): void {
    this.firstDraw += DRAWS_A_ROUND;
  }

  /** Returns the footing that it gives. */
  meet(runner: Runner): number {
    const spin = this.world.bitsAt((this.firstDraw + runner.seat) | 0);
    const met = pocketAt(this.wheel, spin);
    return (met & -HAZARD) === 0 ? met : this.finishSpin(runner, spin);
  }

  private finishSpin(runner: Runner, spin: number): number {
    const met = this.world.finishSpin(this.rolls[this.state.area.index], spin, runner.name);
    return met < HAZARD ? met : this.suffer(runner, met / HAZARD - 1);
  }

  private suffer(runner: Runner, row: number): number {
    const { state } = this;
    const { creature } = runner;
    const { save, harm, source, footing } = (runner.isPc ? this.forPcs : this.forPursuers)[state.area.index][row];
    if (save !== undefined && passed(creature.save(save))) return 0;
    if (harm !== undefined) {
      creature.hurt(state.trial.dice.draw(harm, creature.name), source);
      state.afterHarm(runner);
    }
    return footing;
  }
}
