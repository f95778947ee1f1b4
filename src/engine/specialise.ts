let copies = 0;

/**
 * The same function, behind one that no other cell shares. V8 compiles such a function with all that it can reach
 * through unchanging fields as constants, so a cell's rules, strategy and objects cost no look-ups or shape checks.
 * Only `new Function` makes code that is not shared. The source is fixed, but for a count that defeats V8's cache.
 */
export const specialise = <Result>(play: () => Result): typeof play =>
  new Function('play', `return function cell${copies++}() { return play(); }`)(play);
