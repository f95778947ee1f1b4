// Math.min and Math.max for numbers that depend on the dice. V8's own have a branch, which is often mispredicted.

/** For whole numbers. */
export const lesser = (a: number, b: number): number => {
  const excess = (a - b) | 0;
  return (b + (excess & (excess >> 31))) | 0;
};

/** For finite numbers, which need not be whole. */
export const greater = (a: number, b: number): number => {
  const isA = +(a > b);
  return a * isA + b * (1 - isA);
};
