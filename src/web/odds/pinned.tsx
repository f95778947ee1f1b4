import { meanOf } from '../../analysis/estimates.js';
import type { CellResult } from '../../analysis/results.js';
import { Button } from '../controls/button.js';
import { Fault } from '../controls/field.js';
import type { Odds } from '../play/odds.js';
import { pinned } from '../state/odds.js';
import { edit, pinnedPlan } from '../state/store.js';
import { bringingForward } from '../state/work.js';
import { changesInWords } from './changes.js';
import { Mean, Rate } from './figures.js';

const MOST_CHANGES = 5;

const MEASURES = {
  'They escape': (cell: CellResult) => <Rate of={cell.escapeRate} />,
  'Someone drops to 0': (cell: CellResult) => <Rate of={cell.anyDown} />,
  'They lose someone': (cell: CellResult) => <Rate of={cell.anyLost} />,
  'Party damage': (cell: CellResult) => <Mean of={meanOf(cell.damage)} />,
};

export const PinButton = () => (
  <Button
    look="quiet"
    icon="pin"
    label={pinnedPlan.value ? 'Unpin' : 'Pin to compare'}
    onClick={() => edit((work) => ({ ...work, pinned: work.pinned ? undefined : work.setup }))}
  />
);

/** The pinned version beside the present one. */
export function Pinned({ now }: { now: Odds }) {
  const before = pinnedPlan.value;
  if (!before) return null;
  const odds = pinned.odds.value;
  const changes = changesInWords(before, now.plan);
  return (
    <div class="pinned">
      <table>
        <caption class="unseen">The pinned version beside this one</caption>
        <thead>
          <tr>
            <td />
            <th scope="col">Pinned</th>
            <th scope="col">Now</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(MEASURES).map(([label, figure]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{odds?.plan === before && figure(odds.chosen)}</td>
              <td>{figure(now.chosen)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Fault fault={pinned.fault.value} />
      <footer>
        <ul class="hint" aria-label="Changes since the pin">
          {changes.length === 0 && <li>Change anything, and see the two side by side.</li>}
          {changes.slice(0, MOST_CHANGES).map((change) => (
            <li key={change}>{change}</li>
          ))}
          {changes.length > MOST_CHANGES && <li>and {changes.length - MOST_CHANGES} more</li>}
        </ul>
        <Button
          look="quiet"
          label="Restore"
          spent={changes.length === 0}
          onClick={() => edit((work) => bringingForward(work, before.setup))}
        />
      </footer>
    </div>
  );
}
