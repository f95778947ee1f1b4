import type { Optimization } from '../../analysis/optimize.js';
import { counted, formatCount, listed } from '../../base/words.js';
import { digest } from '../../study/fingerprint.js';
import { formatPoints } from '../format.js';
import type { Chart, Section } from '../section.js';
import { changeCells, costInWords, ODDS_HEAD, oddsCells, oddsInWords } from './common.js';
import { curveSpec } from './curve.js';
import { entrySnippet, type Syntax } from './snippet.js';

function findingOf({ strategy, verdict, winner, defaults, gain }: Optimization): string {
  const changed = Object.entries(winner.params).filter(([name, value]) => value !== defaults.params[name]);
  const values = listed(changed.map(([name, value]) => `${name} ${value}`));
  const odds = `it ${oddsInWords((verdict === 'better' ? winner : defaults).result)}`;
  const change = formatPoints(gain.escapeRate);
  if (verdict === 'better')
    return `Give ${strategy} ${values}, for ${change} in escapes over its defaults${costInWords(gain)}: ${odds}.`;
  if (verdict === 'unchanged') return `Keep the defaults of ${strategy}, since nothing tried did better: ${odds}.`;
  return `Keep the defaults of ${strategy}, with which ${odds}: the search's winner, ${values}, made ${change} on fresh trials.`;
}

function profileChart({ profiles, declared, winner, defaults }: Optimization, parameter: string, index: number): Chart {
  const [best, before] = [winner, defaults].map(({ params }) => params[parameter]);
  return {
    id: `optimize-${index + 1}`,
    title: `The odds as ${parameter} varies`,
    caption: declared[parameter].description,
    spec: curveSpec({
      title: parameter,
      points: profiles.filter((point) => point.parameter === parameter).map((point) => ({ ...point, at: point.value })),
      marked: [...(best === before ? [] : [{ at: best, label: 'winner' }]), { at: before, label: 'default' }],
    }),
  };
}

export function optimizeSection(optimization: Optimization, syntax: Syntax = 'code'): Section {
  const { study, strategy, declared, verdict, winner, defaults, gain, candidates, trials, entry } = optimization;
  const contest = [
    ['Winner', ...oddsCells(winner.result)],
    ['Difference, in points and HP', ...changeCells(gain)],
  ];
  const parameters = Object.entries(declared).map(([name, { min, max, description = '' }]) => [
    name,
    ...[defaults, winner].map(({ params }) => String(params[name])),
    `${min} to ${max}`,
    description,
  ]);
  return {
    // Each strategy keeps a section of its own.
    id: `optimize-${digest(strategy)}`,
    title: `The best parameters for ${strategy}`,
    finding: findingOf(optimization),
    tables: [
      {
        title: `On ${counted(winner.result.trials, 'fresh trial')}, which the search never saw`,
        head: ['Parameters', ...ODDS_HEAD],
        rows: [['Defaults', ...oddsCells(defaults.result)], ...(verdict === 'unchanged' ? [] : contest)],
      },
      { head: ['Parameter', 'Default', 'Winner', 'Range', 'Meaning'], rows: parameters },
    ],
    charts: Object.keys(declared).map((parameter, index) => profileChart(optimization, parameter, index)),
    notes: [
      `Tried ${formatCount(candidates.tried)} of ${counted(candidates.possible, 'set')} of values, in ${counted(trials, 'trial')}.`,
      ...(verdict === 'better' ? [`Add this to the strategies of the study “${study}”:`] : []),
    ],
    ...(verdict === 'better' && { snippet: entrySnippet(entry, syntax) }),
  };
}
