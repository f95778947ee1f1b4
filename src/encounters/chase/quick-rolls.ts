import type { Stream } from '../../dice/stream.js';
import { POCKETS, WHEEL_BITS } from '../../dice/wheel.js';
import type { Creature, OwnRoll } from '../../dnd/creature.js';
import type { Form } from '../../dnd/form.js';
import type { Trial } from '../trial.js';

/** Only the first few rolls of a list are kept at hand, so that a whole track's fit the processor's nearest cache. */
const KEPT = 4;
const LARGEST_KEPT = 254;

/** A pocket holds its value plus 1, or 0 if the roll must be settled the long way. */
interface Wheels {
  readonly pockets: Uint8Array;
  /** A bit for each wheel that has been copied in. */
  copied: number;
}

/** A list of a creature's rolls, with their wheels side by side: most rolls are then one look at one byte. */
export class QuickRolls {
  private readonly dice: Stream;
  private readonly told: boolean;
  /** By `Form.id`. */
  private readonly byForm: (Wheels | undefined)[] = [undefined];
  private form: Form;
  private wheels: Wheels;
  private pockets: Uint8Array;

  constructor(
    private readonly creature: Creature,
    private readonly rolls: readonly OwnRoll[],
    trial: Trial,
  ) {
    this.dice = trial.dice;
    this.told = trial.story !== undefined;
    this.form = creature.form;
    this.wheels = this.makeWheels();
    this.pockets = this.wheels.pockets;
  }

  /** The same as `creature.roll(rolls[index])`. */
  roll(index: number): number {
    const spin = this.dice.bits() & (POCKETS - 1);
    if (this.creature.form !== this.form) this.followForm();
    const pocket = index < KEPT ? this.pockets[(index << WHEEL_BITS) | spin] : 0;
    return pocket !== 0 ? pocket - 1 : this.settle(index, spin);
  }

  private followForm(): void {
    this.form = this.creature.form;
    this.wheels = this.byForm[this.form.id] ?? this.makeWheels();
    this.pockets = this.wheels.pockets;
  }

  private settle(index: number, spin: number): number {
    const { creature } = this;
    const table = creature.table(this.rolls[index]);
    if (index < KEPT && this.told === false && (this.wheels.copied & (1 << index)) === 0) this.copy(index, table.wheel);
    return creature.spendFlagged(this.dice.finishSpin(table, table.wheel[spin], creature.name));
  }

  private copy(index: number, wheel: Int32Array): void {
    const { pockets } = this;
    for (let spin = 0; spin < POCKETS; spin++) {
      pockets[(index << WHEEL_BITS) | spin] = wheel[spin] <= LARGEST_KEPT ? wheel[spin] + 1 : 0;
    }
    this.wheels.copied |= 1 << index;
  }

  private makeWheels(): Wheels {
    const wheels = { pockets: new Uint8Array(Math.min(KEPT, this.rolls.length) * POCKETS), copied: 0 };
    while (this.byForm.length <= this.form.id) this.byForm.push(undefined);
    this.byForm[this.form.id] = wheels;
    return wheels;
  }
}
