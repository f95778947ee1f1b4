import type { Comparison, Pair } from '../../analysis/compare.js';
import { counted, listed } from '../../base/words.js';
import { RATE_LABELS, RATES, TIP } from '../charts/parts.js';
import { formatPoints } from '../format.js';
import type { Chart, Section, Table } from '../section.js';
import {
  CHANGE_HEAD,
  changeCells,
  changeIn,
  costInWords,
  exactPoints,
  inPoints,
  ODDS_HEAD,
  oddsCells,
  oddsInWords,
  RATE_COLOUR,
  rowsBy,
  ZERO_LINE,
} from './common.js';
import { optionsNotes, optionsTable, viabilityChart, viabilityTable } from './viability.js';

const VERDICTS = { ahead: 'ahead', tied: 'too small to matter', undecided: 'undecided' };

const pairsLedBy = ({ pairs }: Comparison, strategy: string) => pairs.filter(({ first }) => first === strategy);

function findingOf(comparison: Comparison): string {
  const { cells, winner, margin } = comparison;
  const [{ strategy }] = cells;
  const pairs = pairsLedBy(comparison, strategy);
  const odds = oddsInWords(cells[0]);
  if (winner) {
    const [next] = pairs;
    return `The best for escaping is ${winner}, by ${formatPoints(next.escapeRate)} over ${next.second}${costInWords(next)}: it ${odds}.`;
  }
  const level = pairs.filter(({ verdict }) => verdict !== 'ahead');
  const names = listed(level.map(({ second }) => second));
  return level.every(({ verdict }) => verdict === 'tied')
    ? `No strategy wins outright: ${strategy}, which ${odds}, is within ${exactPoints(margin)} of ${names}.`
    : `No winner is clear at the cap on trials: ${strategy}, which ${odds}, cannot be told from ${names}.`;
}

/** Each against the next in rank, and any two that are not decided. */
function gapsTable({ cells, pairs }: Comparison): Table {
  const rank = (name: string) => cells.findIndex(({ strategy }) => strategy === name);
  const isShown = ({ first, second, verdict }: Pair) => verdict !== 'ahead' || rank(second) - rank(first) <= 1;
  return {
    title: 'Differences: the first less the second',
    head: ['First', 'Second', ...CHANGE_HEAD, 'Verdict'],
    rows: pairs.filter(isShown).map((pair) => [pair.first, pair.second, ...changeCells(pair), VERDICTS[pair.verdict]]),
  };
}

function gapsChart(comparison: Comparison): Chart {
  const [{ strategy: leader }] = comparison.cells;
  const values = pairsLedBy(comparison, leader).flatMap((pair) =>
    RATES.map((rate) => {
      const { value, low, high } = pair[rate];
      const change = { value: -value, low: -high, high: -low };
      const tip = `${pair.second}\n${RATE_LABELS[rate]}: ${formatPoints(change)}`;
      return { strategy: pair.second, rate: RATE_LABELS[rate], ...inPoints(change), tip };
    }),
  );
  const row = {
    y: rowsBy('strategy'),
    yOffset: { field: 'rate', sort: null },
  } as const;
  return {
    id: 'compare-gaps',
    title: `Each strategy in place of ${leader}`,
    caption: 'What switching to it does to escapes, and to the chance of losing a PC.',
    spec: {
      data: { values },
      height: { step: 12 },
      layer: [
        { mark: 'bar', encoding: { ...row, x: changeIn('value'), color: RATE_COLOUR, tooltip: TIP } },
        { mark: 'rule', encoding: { ...row, x: changeIn('low'), x2: { field: 'high' } } },
        ZERO_LINE,
      ],
    },
  };
}

export function compareSection(comparison: Comparison): Section {
  const { cells, independent, margin, study, trials } = comparison;
  const rows = cells.map((cell) => [cell.strategy, ...oddsCells(cell)]);
  return {
    id: 'compare',
    title: 'Which strategy is best',
    finding: findingOf(comparison),
    tables: [
      { head: ['Strategy', ...ODDS_HEAD], rows },
      gapsTable(comparison),
      ...viabilityTable(comparison),
      ...optionsTable(comparison),
    ],
    charts: [gapsChart(comparison), ...viabilityChart(comparison)],
    notes: [
      ...optionsNotes(comparison),
      `A gap under ${exactPoints(margin)} is too small to matter. The intervals of all the differences hold together, 95% of the time.`,
      `The study “${study}” played ${counted(trials, 'trial')}, ${independent ? 'each strategy on dice of its own' : 'every strategy meeting the same worlds'}.`,
    ],
  };
}
