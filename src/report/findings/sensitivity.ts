import { type Effect, type Factor, type Sensitivity, swingOf } from '../../analysis/sensitivity.js';
import { excludesZero } from '../../analysis/sequential.js';
import { counted, listed, uncapitalised } from '../../base/words.js';
import { RATES, type Rate, TIP } from '../charts/parts.js';
import { axisLabel, formatPoints, formatRate, rounded } from '../format.js';
import type { Chart, Section, Table } from '../section.js';
import { colourScale } from '../theme.js';
import { CHANGE_HEAD, changeCells, changeIn, inPoints, oddsInWords, rowsBy, ZERO_LINE } from './common.js';

const MOST_BARS = 20;
const MOVES = { lower: 'Lower', higher: 'Higher', on: 'Other reading', off: 'Other reading' };

const largestFirst = ({ effects }: Factor, rate: Rate) =>
  effects.toSorted((a, b) => Math.abs(b.change[rate].value) - Math.abs(a.change[rate].value));

const isIdle = ({ effects }: Factor) =>
  effects.every(({ change }) => Object.values(change).every(({ value }) => value === 0));

/** 'Gallop DC 13 → 14', 'The reading map-turned' */
function moveInWords({ kind, name, value }: Factor, effect: Effect): string {
  if (kind === 'setting') return `${axisLabel(name)} ${value} → ${effect.value}`;
  return effect.direction === 'on' ? `The reading ${name}` : `Dropping the reading ${name}`;
}

function findingOf({ factors, baseline }: Sensitivity): string {
  const [top] = factors;
  const [effect] = top ? largestFirst(top, 'escapeRate') : [];
  if (!effect || !excludesZero(effect.change.escapeRate)) {
    return `Playing ${baseline.strategy}, no step of a setting and no reading moves escapes by more than the noise.`;
  }
  const { escapeRate, anyLost } = effect.change;
  return `What matters most is ${uncapitalised(moveInWords(top, effect))}: playing ${top.strategy}, it moves escapes by ${formatPoints(escapeRate)}, and the chance of losing a PC by ${formatPoints(anyLost)}.`;
}

function barLabel({ kind, name, value = 0, effects, strategy }: Factor, typical: string): string {
  if (kind === 'reading')
    return `${name}${effects[0].direction === 'off' ? ' off' : ''}${strategy === typical ? '' : ' *'}`;
  return `${axisLabel(name)}: ${value} ± ${rounded(Math.abs((effects[0].value ?? 0) - value))}`;
}

function tornado({ factors, baseline }: Sensitivity, rate: Rate): Chart[] {
  const moving = factors.filter((factor) => swingOf(factor, rate) > 0);
  const shown = moving.sort((a, b) => swingOf(b, rate) - swingOf(a, rate)).slice(0, MOST_BARS);
  if (shown.length === 0) return [];
  // The longer bar is drawn first, so that it cannot hide a shorter one on the same side.
  const values = shown.flatMap((factor) =>
    largestFirst(factor, rate).map((effect) => ({
      factor: barLabel(factor, baseline.strategy),
      move: MOVES[effect.direction],
      ...inPoints(effect.change[rate]),
      tip: [
        moveInWords(factor, effect),
        factor.description,
        `Playing ${factor.strategy}: ${formatPoints(effect.change[rate])}`,
      ].join('\n'),
    })),
  );
  const y = rowsBy('factor');
  const moves = [MOVES.lower, MOVES.higher, ...(shown.some(({ kind }) => kind === 'reading') ? [MOVES.on] : [])];
  const color = { field: 'move', title: null, scale: colourScale(moves) };
  const starred = shown.some(({ strategy }) => strategy !== baseline.strategy);
  return [
    {
      id: rate === 'escapeRate' ? 'sensitivity-escapes' : 'sensitivity-losses',
      title: `What moves ${rate === 'escapeRate' ? 'escapes' : 'the chance of losing a PC'}`,
      caption: `From ${formatRate(baseline[rate])}, playing ${baseline.strategy}.${starred ? ' A starred reading is measured under the strategy that it concerns.' : ''}`,
      spec: {
        data: { values },
        width: 260,
        height: { step: 18 },
        layer: [
          { mark: 'bar', encoding: { y, x: changeIn('value'), color, tooltip: TIP } },
          { mark: 'rule', encoding: { y, x: changeIn('low'), x2: { field: 'high' } } },
          ZERO_LINE,
        ],
      },
    },
  ];
}

function tablesOf({ factors, baseline }: Sensitivity): Table[] {
  const rowOf = (factor: Factor) => {
    const [effect] = largestFirst(factor, 'escapeRate');
    const under = factor.strategy === baseline.strategy ? '' : `, playing ${factor.strategy}`;
    return [moveInWords(factor, effect).replace(/^The reading /, '') + under, ...changeCells(effect.change)];
  };
  const settings = factors.filter((factor) => factor.kind === 'setting' && !isIdle(factor));
  const readings = factors.filter(({ kind }) => kind === 'reading');
  return [
    {
      title: 'Other readings of the rules',
      head: ['Reading', ...CHANGE_HEAD, 'Meaning'],
      rows: readings.map((factor) => [...rowOf(factor), factor.description]),
    },
    {
      title: 'Settings, each with the step that moves escapes more',
      head: ['Setting', ...CHANGE_HEAD],
      rows: settings.map(rowOf),
    },
  ].filter(({ rows }) => rows.length > 0);
}

export function sensitivitySection(sensitivity: Sensitivity): Section {
  const { study, baseline, factors, skipped } = sensitivity;
  const idle = factors.filter((factor) => factor.kind === 'setting' && isIdle(factor));
  const idleNames = listed(idle.map(({ name }) => uncapitalised(axisLabel(name))));
  return {
    id: 'sensitivity',
    title: 'Which settings and readings matter',
    finding: findingOf(sensitivity),
    tables: tablesOf(sensitivity),
    charts: RATES.flatMap((rate) => tornado(sensitivity, rate)),
    notes: [
      ...(idle.length > 0 ? [`A step changed nothing for: ${idleNames}.`] : []),
      ...skipped.map(({ name, reason }) => `Not measured: ${name}. ${reason}`),
      `As the study “${study}” stands, playing ${baseline.strategy}, the party ${oddsInWords(baseline)}. Each change was made alone, on the same ${counted(baseline.trials, 'trial')}.`,
    ],
  };
}
