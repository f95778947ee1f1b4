/** How near the pursuers are, from each tenth of the way to capture. At the default 10, those are points of Pursuit. */
const BANDS = [
  { from: 0, words: 'only a far-off drumming of hooves' },
  { from: 3, words: 'figures show between the trees behind' },
  { from: 6, words: 'their colours and arms can be made out' },
  { from: 9, words: 'near enough to see their faces' },
];

export const nearness = (pursuit: number, caughtAt: number): string =>
  (BANDS.findLast(({ from }) => 10 * pursuit >= from * caughtAt) ?? BANDS[0]).words;

/** The whole points of Pursuit in each band, and its words. A short track may have no room for some bands. */
export function bandsUpTo(caughtAt: number): { least: number; most: number; words: string }[] {
  const starts = [...BANDS.map(({ from }) => Math.ceil((from * caughtAt) / 10)), Math.ceil(caughtAt)];
  return BANDS.map(({ words }, band) => ({ least: starts[band], most: starts[band + 1] - 1, words })).filter(
    ({ least, most }) => least <= most,
  );
}
