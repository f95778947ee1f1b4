import { meanOf } from '../../analysis/estimates.js';
import { mostEscapesFirst } from '../../analysis/results.js';
import type { Sheet } from '../../analysis/sheet.js';
import { counted } from '../../base/words.js';
import type { GmSheet } from '../../encounters/encounter.js';
import { numberedBoxes } from '../../encounters/sheet-boxes.js';
import { exactPercent } from '../findings/common.js';
import { axisLabel, formatMean, formatRate, paramsLabel, valueLabel } from '../format.js';
import type { Section } from '../section.js';

const MOST_STRATEGIES = 4;
/** With more settings than this, only the main ones fit. */
const MOST_SETTINGS = 30;

function tuningNote({ tuning }: Sheet): string[] {
  if (!tuning) return [];
  const { best, axis, verdict, maxLoss } = tuning;
  const limit = maxLoss === null ? '' : ` with at most a ${exactPercent(maxLoss)} chance of losing a PC`;
  const goal = `${exactPercent(tuning.escape)} escapes${limit}`;
  if (!best) return [`Not tuned: no value${limit} was found. These are the settings as they were.`];
  const value = paramsLabel({ [axis.name]: best.params[axis.name] });
  return [
    verdict === 'found' ? `Tuned for ${goal}: ${value}.` : `Nothing comes near ${goal}. The nearest is ${value}.`,
  ];
}

/** The typical strategy's odds, and those of the best of the rest. */
export function sheetOdds(sheet: Sheet): Section {
  const [typical, ...others] = sheet.odds;
  const { strategy, escapeRate, anyLost, trials } = typical;
  const best = mostEscapesFirst(others).slice(0, MOST_STRATEGIES - 1);
  const rows = [typical, ...best].map((cell) => [
    cell.strategy,
    ...[cell.escapeRate, cell.anyDown, cell.anyLost].map(formatRate),
    ...[cell.damage, cell.rounds].map((spread) => formatMean(meanOf(spread))),
  ]);
  return {
    id: 'sheet',
    title: 'The odds',
    finding: `Playing ${strategy}, this party escapes ${formatRate(escapeRate)} of the time, and loses a character ${formatRate(anyLost)} of the time.`,
    tables: [{ head: ['Strategy', 'Escapes', 'A PC drops', 'A PC is lost', 'Party damage', 'Rounds'], rows }],
    notes: [...tuningNote(sheet), `Brackets are 95% intervals, from ${counted(trials, 'trial')} a strategy.`],
  };
}

/** Who it is for and what was changed: '7 PCs, level 6, DCs +2'. */
export function sheetSubtitle({ party, params, readings }: Sheet): string {
  const levels = party.map(({ level }) => level);
  const level = [...new Set([Math.min(...levels), Math.max(...levels)])].join(' to ');
  const { size: _size, level: _level, dcShift, ...settings } = params;
  const changes = paramsLabel(dcShift ? { dcShift, ...settings } : settings);
  const who = [counted(party.length, 'PC'), `level ${level}`, changes].filter(Boolean).join(', ');
  return [`${who}.`, ...(dcShift ? ['The DCs below are already shifted.'] : []), ...readings].join(' ');
}

/** For an encounter with no sheet of its own: its rules in brief, its settings, and a row of rounds. */
export function sheetFromSettings({ settings, brief, odds }: Sheet): GmSheet {
  const shown = settings.filter(({ value, main }) => value != null && (main || settings.length <= MOST_SETTINGS));
  const rows = shown.map(({ path, value, unit, description }) => [
    axisLabel(path),
    [valueLabel(path, value), unit].filter(Boolean).join('\u00a0'),
    description,
  ]);
  const longest = Math.max(...odds.map(({ tally: { rounds } }) => rounds.from + rounds.counts.length - 1));
  return {
    numbers: [],
    procedures: brief.length > 0 ? [{ title: 'How it runs', steps: brief }] : [],
    trackers: [{ title: 'Round', boxes: numberedBoxes(longest) }],
    tables: rows.length > 0 ? [{ title: 'The numbers', rows }] : [],
  };
}
