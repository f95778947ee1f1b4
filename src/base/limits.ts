/** The largest inputs that Outrun takes. `docs/limits.md` lists them. */
export const LIMITS = {
  partySize: 100,
  hitPoints: 10_000,
  battles: 2_000,
  pursuers: 200,
  areas: 200,
  diceCount: 100,
  diceSides: 100,
  options: 20,
  rounds: 10_000,
  /** The lines, dice and shapes of one replay. */
  told: 50_000,
  feet: 1_000_000,
  cells: 100_000,
  tunedValues: 500,
  numbersInList: 200,
  trials: 1e12,
  workers: 256,
  fileBytes: 20 * 2 ** 20,
  resultsBytes: 512 * 2 ** 20,
  /** YAML and spreadsheets, which people type, and which are slow to parse. */
  typedBytes: 2 ** 20,
  linkBytes: 2 ** 20,
} as const;
