import { differences, sameValue } from '../../base/differences.js';
import { valueLabel } from '../../report/format.js';
import type { Plan } from '../state/plan.js';
import { labelOf } from '../words.js';

const inWords = (value: unknown) => (Array.isArray(value) ? `a list of ${value.length}` : valueLabel('', value));

function partyChanges(before: Plan, after: Plan): string[] {
  const [was, is] = [before, after].map(({ cell }) => new Map(cell.party.map((pc) => [pc.name, pc])));
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((name) => {
    if (!was.has(name) || !is.has(name)) return `${was.has(name) ? 'Without' : 'With'} ${name}`;
    return sameValue(was.get(name), is.get(name)) ? [] : `${name}'s numbers`;
  });
}

/** What has changed from one version to the next, in a few words each. */
export function changesInWords(before: Plan, after: Plan): string[] {
  const [from, to] = [before, after].map(({ study, cell, setup }) => ({
    encounter: study.encounter.title,
    ...(before.setup.encounter === after.setup.encounter && {
      strategy: labelOf(cell.strategy.name),
      everyDc: valueLabel('dcShift', setup.choices.dcShift ?? 0),
      readings: study.readings.map(labelOf).join(', ') || 'none',
      rules: study.rules,
    }),
    seed: study.seed,
  }));
  const settings = differences(from, to).map(
    ({ path, before, after }) =>
      `${labelOf(path.join('.').replace(/^rules\./, ''))}: ${inWords(before)} → ${inWords(after)}`,
  );
  return [...settings, ...partyChanges(before, after)];
}
