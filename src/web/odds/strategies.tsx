import type { CellResult } from '../../analysis/results.js';
import { inBarOrder } from '../../report/sections/headline.js';
import { outcomeScale } from '../../report/theme.js';
import type { Odds } from '../play/odds.js';
import { choose } from '../state/rules.js';
import { plan } from '../state/store.js';
import { labelOf } from '../words.js';
import { percent, Rate } from './figures.js';

/** How each strategy ends. Choosing one makes it the one that the rest of the page is about. */
export function Strategies({ odds }: { odds: Odds }) {
  const { study, cell } = plan.value;
  const outcomes = inBarOrder(study.encounter.outcomes);
  const { domain: labels, range: colours } = outcomeScale(outcomes.map(([, label]) => label));
  const played = odds.plan.setup.encounter === study.encounter.name ? odds.cells : [];
  const bar = ({ outcomes: counts, trials }: CellResult) =>
    outcomes.map(([outcome], index) => (
      <span key={outcome} style={{ width: percent(counts[outcome] / trials), background: colours[index] }} />
    ));
  return (
    <fieldset class="strategies">
      <legend>How they play</legend>
      <p class="columns" aria-hidden="true">
        <span />
        <span>Escape</span>
        <span>Lose a PC</span>
      </p>
      {study.strategies.map(({ name, summary }) => {
        const result = played.find(({ strategy }) => strategy === name);
        return (
          <label key={name} title={summary}>
            <input
              type="radio"
              name="strategy"
              checked={name === cell.strategy.name}
              onChange={() => choose({ strategy: name })}
            />
            <span>{labelOf(name)}</span>
            <span class="unseen">: escape</span>
            {result && <Rate of={result.escapeRate} />}
            <span class="unseen">, lose someone</span>
            {result && <Rate of={result.anyLost} />}
            <span class="bar">{result && bar(result)}</span>
          </label>
        );
      })}
      <p class="key" aria-hidden="true">
        {labels.map((label, index) => (
          <span key={label}>
            <i style={{ background: colours[index] }} />
            {label}
          </span>
        ))}
      </p>
    </fieldset>
  );
}
