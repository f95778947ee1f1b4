import Table from 'cli-table3';
import colours from 'picocolors';
import { clamp } from '../base/objects.js';
import type { SettingInfo } from '../encounters/describe-settings.js';
import type { EncounterListing, Listing } from '../study/listing.js';
import { oneLine, plain } from './terminal.js';

const [NARROWEST, WIDEST] = [80, 120];
const LONGEST_DEFAULT = 12;

export function listingText({ encounters, features }: Listing): string {
  const featureRows = features.map(({ name, summary }) => [name, summary]);
  return [...encounters.flatMap(encounterText), ...table(['Feature', 'What it does'], featureRows)].join('\n\n');
}

function encounterText({ name, title, summary, typical, strategies, settings, readings }: EncounterListing): string[] {
  const strategyRows = strategies.flatMap(({ name, summary, params }) => [
    [name, name === typical ? `${summary} This is the typical strategy.` : summary],
    ...Object.entries(params).map(([key, { default: value, min, max, description = '' }]) => [
      `· ${key}`,
      `${description} Default ${value}, from ${min} to ${max}.`.trim(),
    ]),
  ]);
  const readingRows = readings.map(({ name, question, reading }) => [name, `${question} ${reading}`]);
  return [
    `${colours.bold(plain(name))}: ${plain(title)}\n${plain(summary)}`,
    ...table(['Strategy', 'What it does'], strategyRows),
    ...table(['Setting, under `rules`', 'Default', 'What it is'], settings.map(settingRow)),
    ...table(['Other reading', 'What it changes'], readingRows),
  ];
}

function settingRow({ path, default: value, description, unit, choices, dc, ruling }: SettingInfo): string[] {
  const written = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  const fits = written.length <= LONGEST_DEFAULT;
  const notes = [
    description,
    choices && `One of ${choices.join(', ')}.`,
    dc && 'Moves with dcShift.',
    ruling && 'A ruling.',
    !fits && `Default: ${JSON.stringify(value, null, 1).replace(/\s+/g, ' ')}`,
  ];
  return [path, fits ? `${written} ${(written && unit) || ''}` : '→', notes.filter(Boolean).join(' ')];
}

/** The last column takes what width is left, and wraps. With no rows there is no table. */
function table(head: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const cells = rows.map((row) => row.map(oneLine));
  const widths = head.slice(0, -1).map((_, i) => Math.max(...[head, ...cells].map((row) => row[i].length)) + 2);
  const width = clamp(process.stdout.columns || WIDEST, NARROWEST, WIDEST);
  const left = widths.reduce((left, taken) => left - taken - 1, width - 2);
  const drawn = new Table({
    head: head.map((title) => colours.bold(title)),
    colWidths: [...widths, Math.max(NARROWEST / 2, left)],
    wordWrap: true,
    style: { head: [], border: [], compact: true },
  });
  drawn.push(...cells);
  return [String(drawn)];
}
