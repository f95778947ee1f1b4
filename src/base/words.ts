const withCommas = (digits: string) => digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

/** '−1,200.5'. `plus` goes before a positive number, and one that rounds to 0 has no sign. */
export function fixed(value: number, decimals: number, plus = ''): string {
  const digits = Math.abs(value).toFixed(decimals);
  return (Number(digits) === 0 ? '' : value < 0 ? '−' : plus) + withCommas(digits);
}

/** '30,000' */
export const formatCount = (count: number): string => fixed(count, 0);

/** '1 round', '30,000 trials' */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

/** A bonus: '+0', '−1'. */
export const signed = (bonus: number): string => (bonus < 0 ? `−${-bonus}` : `+${bonus}`);

/** '3', '3–5' */
export const span = (from: number, to: number): string => (from === to ? `${from}` : `${from}–${to}`);

/** 'a', 'a and b', 'a, b and c' */
export const listed = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');

export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** A label in the middle of a sentence. One that starts with an abbreviation keeps its capitals. */
export const uncapitalised = (text: string): string =>
  text.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase());

/** 'animalHandling' as 'Animal Handling'. */
export const keyInWords = (key: string): string => capitalised(key.replace(/[A-Z]/g, ' $&'));
