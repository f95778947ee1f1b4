/** A tracker longer than this would not fit a GM sheet. */
const MOST_BOXES = 30;

/** A tracker's boxes, for the numbers from 1 to `count`. */
export const numberedBoxes = (count: number, label: (number: number) => string = String): string[] =>
  Array.from({ length: Math.min(count, MOST_BOXES) }, (_, below) => label(below + 1));
