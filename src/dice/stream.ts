import seedrandom from 'seedrandom';
import type { Roll } from './roll.js';
import { BLANK_WHEEL, pocketAt } from './wheel.js';

const GOLDEN_RATIO = 0x9e3779b9 | 0;

/** A full-avalanche hash of 32 bits, with the multipliers that Chris Wellons's hash prospector found. */
const scramble = (bits: number): number => {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
};

/**
 * Random numbers for one purpose, such as the world or the party's dice. seedrandom turns the seed and the label into
 * keys, the keys and a trial's number give its start, and each draw hashes a counter. So any trial can be played alone,
 * and moving to it costs a few multiplications.
 */
export class Stream {
  /** Told of each draw, in a replay. */
  listener: ((roll: Roll, entry: number, who?: string) => void) | undefined = undefined;
  private start = 0;
  private counter = 0;
  private key = 0;
  private readonly counterSeed: number;
  private readonly keySeed: number;

  constructor(seed: string, label: string) {
    const generator = seedrandom.tychei(JSON.stringify([label, seed]));
    this.counterSeed = generator.int32() >> 1;
    this.keySeed = generator.int32() >> 1;
  }

  startTrial(trial: number): void {
    const spread = Math.imul(trial, GOLDEN_RATIO);
    this.counter = this.start = scramble(spread ^ this.counterSeed) >> 1;
    this.key = scramble((spread + this.keySeed + ((trial / 0x100000000) | 0)) | 0) >>> 2;
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const counter = (this.counter + GOLDEN_RATIO) | 0;
    this.counter = counter;
    return scramble(counter ^ this.key);
  }

  /** The bits of the trial's draw number `number`, so that a roll need not depend on how many came before. */
  bitsAt(number: number): number {
    return scramble(((this.start + Math.imul(number, GOLDEN_RATIO)) | 0) ^ this.key);
  }

  /** From 0 up to, but not including, 1. */
  uniform(): number {
    return (this.bits() >>> 1) / 0x80000000;
  }

  /** One entry of `roll`. A replay tells it as made by `who`. */
  draw(roll: Roll, who?: string): number {
    const spin = this.bits();
    const entry = pocketAt(roll.place, spin);
    return entry >= 0 && this.listener === undefined ? entry : this.finishSpin(roll, spin, who);
  }

  /** For whoever spins a roll's wheel with `pocketAt`. In a replay it is blank, so that every roll is told. */
  placeOf(roll: Roll): number {
    return this.listener === undefined ? roll.wheel.place : BLANK_WHEEL;
  }

  /** The entry that a spin comes to, whatever its pocket. It takes no draw, so later ones do not depend on it. */
  finishSpin(roll: Roll, spin: number, who?: string): number {
    const { wheel } = roll;
    let entry = wheel.entryAt(spin);
    if (entry < 0) entry = wheel.leftOver.pick(scramble(((scramble(this.counter) + spin) | 0) ^ this.key));
    if (this.listener !== undefined) this.listener(roll, entry, who);
    return entry;
  }
}
