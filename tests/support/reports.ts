import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** A small study that is quick to play. */
export const crossingConfig = (study = {}) => ({
  seed: 'reports',
  studies: [
    {
      encounter: 'crossing',
      party: { size: 3, level: 3 },
      strategies: ['always-gallop', 'steer-around'],
      trials: 200,
      ...study,
    },
  ],
});

/** Names that some page, chart, spreadsheet or terminal would take for something else. */
export const AWKWARD_NAMES = [
  '<img src=x onerror="window.ran=1">',
  '</script><script>window.ran=1</script>',
  '=SUM(A1)',
  'a "quote" \\ and\'',
  '__proto__',
  'constructor',
  'if',
  'Mi|ra **bold** $x$ [link](x) `code` &amp;',
  '龍之介 🐉',
  '\u001b[31mRed\nLine',
  'Sir Reginald Archibald Montgomery Featherstonehaugh III of Waterdeep',
  'datum.x',
  '42',
];

/** Thirteen PCs and thirteen strategies with those names. */
export const awkwardConfig = (study = {}) =>
  crossingConfig({
    name: '../Friday </h2> "game"',
    party: AWKWARD_NAMES.map((name) => ({ name, class: 'rogue', level: 8 })),
    strategies: AWKWARD_NAMES.map((name, berth) => ({ strategy: 'steer-around', params: { berth }, name })),
    sweep: { dcShift: [-4, 0] },
    trials: 40,
    ...study,
  });

/** The text of every file under a folder, by its path with forward slashes. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );
}
