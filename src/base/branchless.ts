/** Math.min for whole numbers that depend on the dice. V8's own has a branch, which is often mispredicted. */
export const lesser = (a: number, b: number): number => {
  const excess = (a - b) | 0;
  return (b + (excess & (excess >> 31))) | 0;
};
