import { closest, distance } from 'fastest-levenshtein';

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

/** A name is no misspelling of another if over this share of its letters differ. */
const FAR_OFF = 0.6;

/** Says that `name` is no known `what`, and offers the nearest that is, unless it is far off and all are listed. */
export function unknownName(what: string, name: string, known: readonly string[]): string {
  const unknown = `there is no ${what} ${JSON.stringify(name.slice(0, 80))}.`;
  if (known.length === 0) return unknown;
  const choices = known.length > 1 && known.length <= 24 ? ` The choices are ${known.join(', ')}.` : '';
  const [typed, lowered] = [name.slice(0, 80).toLowerCase(), known.map((one) => one.toLowerCase())];
  const nearest = closest(typed, lowered);
  const isFar = distance(typed, nearest) > Math.max(typed.length, nearest.length) * FAR_OFF;
  return isFar && choices
    ? unknown + choices
    : `${unknown} Did you mean "${known[lowered.indexOf(nearest)]}"?${choices}`;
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
