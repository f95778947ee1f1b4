import { closest } from 'fastest-levenshtein';

/** A fault that the user can mend. Its message gives the place and the fix, and is shown without a stack trace. */
export class OutrunError extends Error {
  override name = 'OutrunError';
}

/** A strategy asked for something that the rules do not allow. The engine adds the strategy, trial and round. */
export class IllegalMove extends OutrunError {
  override name = 'IllegalMove';
}

export const tooLarge = (fileName: string, mostBytes: number): OutrunError =>
  new OutrunError(`${fileName}: is too large: the limit is ${mostBytes / 2 ** 20} MB.`);

export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));

/** Says that `name` is no known `what`, and offers the nearest that is. */
export function unknownName(what: string, name: string, known: readonly string[]): string {
  const unknown = `there is no ${what} ${JSON.stringify(name.slice(0, 80))}.`;
  if (known.length === 0) return unknown;
  const choices = known.length > 1 && known.length <= 24 ? ` The choices are ${known.join(', ')}.` : '';
  return `${unknown} Did you mean "${closest(name.slice(0, 80), known)}"?${choices}`;
}

/** The item called `name`, or an error at `place` that offers the nearest. */
export function findNamed<T extends { readonly name: string }>(
  items: readonly T[],
  name: string,
  what: string,
  place: string,
): T {
  const found = items.find((item) => item.name === name);
  if (found) return found;
  const names = items.map((item) => item.name);
  throw new OutrunError(`${place}: ${unknownName(what, name, names)}`);
}
