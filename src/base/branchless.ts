// For numbers that depend on the dice: V8's Math.min and Math.max branch, and the branch is often mispredicted.

/** Of two whole numbers. */
export const lesser = (a: number, b: number): number => {
  const excess = (a - b) | 0;
  return (b + (excess & (excess >> 31))) | 0;
};

const PAIR = new Float64Array(2);

export const greater = (a: number, b: number): number => {
  PAIR[0] = a;
  PAIR[1] = b;
  return PAIR[+(b > a)];
};
