import { recordOf } from '../base/objects.js';

/** What is counted jointly: 1 or 0 for the first two, and the party's total for damage. */
export const JOINT_MEASURES = ['escaped', 'anyLost', 'damage'] as const;
export type JointMeasure = (typeof JOINT_MEASURES)[number];

/** For each measure and each two cells, the sum over trials of the product of their values: `joint.escaped[a][b]`. */
export type Joint = Record<JointMeasure, number[][]>;

export const mergeJoints = (a: Joint, b: Joint): Joint =>
  recordOf(JOINT_MEASURES, (measure) => a[measure].map((row, i) => row.map((sum, j) => sum + b[measure][i][j])));

/** Holds each cell's results for a stride of trials, and then adds up their products. */
export class JointCounter {
  readonly joint: Joint;
  private readonly values: Record<JointMeasure, Int32Array[]>;

  constructor(cells: number, longestStride: number) {
    this.joint = recordOf(JOINT_MEASURES, () => Array.from({ length: cells }, () => new Array<number>(cells).fill(0)));
    this.values = recordOf(JOINT_MEASURES, () => Array.from({ length: cells }, () => new Int32Array(longestStride)));
  }

  note(cell: number, place: number, { escaped, lost, damage }: { escaped: number; lost: number; damage: number }) {
    this.values.escaped[cell][place] = escaped;
    this.values.anyLost[cell][place] = +(lost > 0);
    this.values.damage[cell][place] = damage;
  }

  addStride(trials: number): void {
    for (const measure of JOINT_MEASURES) {
      const [values, sums] = [this.values[measure], this.joint[measure]];
      for (let a = 0; a < values.length; a++) {
        for (let b = a; b < values.length; b++) {
          sums[a][b] += dot(values[a], values[b], trials);
          sums[b][a] = sums[a][b];
        }
      }
    }
  }
}

function dot(a: Int32Array, b: Int32Array, length: number): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += a[i] * b[i];
  return sum;
}
