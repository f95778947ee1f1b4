import seedrandom from 'seedrandom';
import type { Roll } from './roll.js';
import { UNDECIDED } from './wheel.js';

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
  /** The next draw, hashed ahead of time so that a branch on it is settled sooner. */
  private ready = 0;
  private readonly counterSeed: number;
  private readonly keySeed: number;

  constructor(seed: string, label: string) {
    const generator = seedrandom.tychei(JSON.stringify([label, seed]));
    this.counterSeed = generator.int32() >> 1;
    this.keySeed = generator.int32() >> 1;
  }

  startTrial(trial: number): void {
    const spread = Math.imul(trial, GOLDEN_RATIO);
    this.start = scramble(spread ^ this.counterSeed) >> 1;
    this.key = scramble((spread + this.keySeed + ((trial / 0x100000000) | 0)) | 0) >>> 2;
    this.seek(0);
  }

  /** Goes to the trial's draw number `place`, so that a roll does not depend on how many came before. */
  seek(place: number): void {
    this.counter = this.counterAt(place);
    this.ready = scramble(this.counter ^ this.key);
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const { ready } = this;
    const counter = (this.counter + GOLDEN_RATIO) | 0;
    this.counter = counter;
    this.ready = scramble(counter ^ this.key);
    return ready;
  }

  /** The bits of the trial's draw number `place`, leaving the stream where it is. */
  bitsAt(place: number): number {
    return scramble(this.counterAt(place) ^ this.key);
  }

  private counterAt(place: number): number {
    return (this.start + Math.imul(place, GOLDEN_RATIO)) | 0;
  }

  /** From 0 up to, but not including, 1. */
  uniform(): number {
    return (this.bits() >>> 1) / 0x80000000;
  }

  /** One entry of `roll`. A replay tells it as made by `who`. */
  draw(roll: Roll, who?: string): number {
    const entry = roll.pick(this.bits());
    if (this.listener !== undefined) this.listener(roll, entry, who);
    return entry;
  }

  /** The entry of a draw that began with a spin of the roll's wheel. */
  finishSpin(roll: Roll, spun: number, who?: string): number {
    const entry = spun === UNDECIDED ? roll.pickLeftOver(this.bits()) : spun;
    if (this.listener !== undefined) this.listener(roll, entry, who);
    return entry;
  }
}
