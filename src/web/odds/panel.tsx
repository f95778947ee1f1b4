import { meanOf, spreadOf, wilson } from '../../analysis/estimates.js';
import { counted, formatCount } from '../../base/words.js';
import { Fault } from '../controls/field.js';
import type { Odds } from '../play/odds.js';
import { live } from '../state/odds.js';
import { plan } from '../state/store.js';
import { labelOf } from '../words.js';
import { Mean, percent, Rate } from './figures.js';
import { PinButton, Pinned } from './pinned.js';
import { Strategies } from './strategies.js';

function Headline({ odds: { chosen, plan } }: { odds: Odds }) {
  return (
    <>
      <dl class="headline">
        <div>
          <dt>They escape</dt>
          <dd>
            <Rate of={chosen.escapeRate} />
          </dd>
        </div>
        <div class="harm">
          <dt>They lose someone</dt>
          <dd>
            <Rate of={chosen.anyLost} />
          </dd>
        </div>
      </dl>
      <p class="playing">
        Playing <strong>{labelOf(chosen.strategy)}</strong>. {plan.cell.strategy.summary}
      </p>
    </>
  );
}

function Risks({ odds: { chosen, plan } }: { odds: Odds }) {
  const { trials, pcs } = chosen.tally;
  return (
    <table class="risks">
      <caption class="unseen">The risk to each character</caption>
      <thead>
        <tr>
          <th scope="col">At risk</th>
          <th scope="col">Damage</th>
          <th scope="col">Drops</th>
          <th scope="col">Is lost</th>
        </tr>
      </thead>
      <tbody>
        {pcs.map(({ damage, down, lost }, index) => (
          <tr key={index}>
            <th scope="row">{plan.cell.party[index].name}</th>
            <td>
              <Mean of={meanOf(spreadOf(damage))} />
            </td>
            <td>
              <Rate of={wilson(down, trials)} />
            </td>
            <td>
              <Rate of={wilson(lost, trials)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function useLive() {
  const odds = live.odds.value;
  const stale = odds?.plan !== plan.value;
  return { odds, stale, state: stale ? 'stale' : odds?.results ? 'final' : 'sharpening' };
}

export function OddsPanel() {
  const { odds, stale, state } = useLive();
  const { trials } = plan.value.study;
  return (
    <section class="odds" aria-labelledby="odds-title" data-state={state}>
      <div class="progress" style={{ width: percent(stale ? 0 : (odds?.progress ?? 0)) }} />
      <header>
        <h2 id="odds-title">The odds</h2>
        <PinButton />
      </header>
      <Fault fault={live.fault.value} />
      {odds && (
        <div class="estimates">
          <Headline odds={odds} />
          <Pinned now={odds} />
          <Strategies odds={odds} />
          <Risks odds={odds} />
          <p class="hint footnote">
            {state === 'final' ? 'From' : `Rolling: ${formatCount(odds.chosen.trials)} of`} {counted(trials, 'night')}{' '}
            for each strategy. Each ± is a 95% margin of error. A PC drops at 0 HP, and is lost if dead or left behind.
          </p>
        </div>
      )}
    </section>
  );
}

/** The headline, for a narrow screen. */
export function OddsBar({ onOpen }: { onOpen(): void }) {
  const { odds, state } = useLive();
  return (
    <button type="button" class="odds-bar" data-state={state} onClick={onOpen}>
      {live.fault.value ? (
        'This cannot be played. See why.'
      ) : (
        <span class="estimates">
          <span>They escape {odds && <Rate of={odds.chosen.escapeRate} />}</span>
          <span class="harm">They lose someone {odds && <Rate of={odds.chosen.anyLost} />}</span>
        </span>
      )}
    </button>
  );
}

/** Tells a screen reader the odds once they have settled. */
export function OddsAnnouncer() {
  const { odds, state } = useLive();
  return (
    <p class="unseen" role="status">
      {odds && state === 'final' && (
        <>
          They escape <Rate of={odds.chosen.escapeRate} />, and lose someone <Rate of={odds.chosen.anyLost} />.
        </>
      )}
    </p>
  );
}
