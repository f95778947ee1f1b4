import { isRecord } from './objects.js';

export const sameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

interface Difference {
  /** A number is an index into a list. */
  readonly path: readonly (string | number)[];
  readonly before: unknown;
  readonly after: unknown;
}

/** Each value that differs between two pieces of plain data. Lists of one length are compared item by item. */
export function differences(before: unknown, after: unknown, path: Difference['path'] = []): Difference[] {
  if (sameValue(before, after)) return [];
  if (isRecord(before) && isRecord(after)) {
    return Object.keys({ ...after, ...before }).flatMap((key) => differences(before[key], after[key], [...path, key]));
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return after.flatMap((item, index) => differences(before[index], item, [...path, index]));
  }
  return [{ path, before, after }];
}
