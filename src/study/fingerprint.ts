import seedrandom from 'seedrandom';
import { cellsAt } from './cells.js';
import type { Study } from './study.js';

/** A short digest of plain data. It tells accidents apart, and is no defence against forgery. */
export function digest(data: unknown): string {
  const words = seedrandom.tychei(JSON.stringify(data));
  return [words.int32(), words.int32()].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

/** Stands for a study's main point: its encounter, party and settings, whatever its strategies, sweep and trials. */
export function fingerprint(study: Study): string {
  const [{ encounter, party, rules }] = cellsAt(study);
  return digest([encounter, party, rules]);
}
