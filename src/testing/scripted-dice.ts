import { OutrunError } from '../base/errors.js';
import { type Dice, VALUE_BITS } from '../dice/dice.js';
import type { Roll } from '../dice/roll.js';
import { Stream } from '../dice/stream.js';
import { BLANK_WHEEL } from '../dice/wheel.js';

/** The faces that dice will show: a list in the order that they are rolled, or a function of the die and its roller. */
export type Script = readonly number[] | ((sides: number, who?: string) => number);

/** A stream that runs each roll's plain function on scripted faces, in place of drawing from its table. */
export class ScriptedStream extends Stream {
  /** What each roll said of itself. */
  readonly said: string[] = [];
  private used = 0;

  constructor(private readonly script: Script) {
    super('scripted', 'scripted');
  }

  /** The faces of a list that were never rolled. */
  get unused(): readonly number[] {
    return typeof this.script === 'function' ? [] : this.script.slice(this.used);
  }

  override draw(roll: Roll, who?: string): number {
    const words = who === undefined ? [] : [`${who}:`];
    let flags = 0;
    const dice: Dice = {
      die: (sides) => this.face(sides, who),
      roll: (inner) => inner.plain(dice),
      flag(flag) {
        flags |= 1 << (VALUE_BITS + flag);
      },
      say: (more) => words.push(more),
    };
    const value = roll.plain(dice);
    this.said.push(words.join(' '));
    return value | flags;
  }

  override placeOf(): number {
    return BLANK_WHEEL;
  }

  override finishSpin(roll: Roll, _spin: number, who?: string): number {
    return this.draw(roll, who);
  }

  private face(sides: number, who?: string): number {
    const face = typeof this.script === 'function' ? this.script(sides, who) : this.script[this.used++];
    if (face >= 1 && face <= sides) return face;
    throw new OutrunError(`The script gave ${face} for a d${sides}, after: ${this.said.at(-1) ?? 'no roll'}`);
  }
}
