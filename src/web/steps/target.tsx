import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { type Tuning, tuneStudy } from '../../analysis/tune.js';
import { describeSettings } from '../../encounters/describe-settings.js';
import { tuneSection } from '../../report/findings/tune.js';
import { SectionView } from '../../report/page/section-view.js';
import { cellAt, RULES } from '../../study/cells.js';
import { Button } from '../controls/button.js';
import { type Option, SelectField } from '../controls/chosen.js';
import { Fault } from '../controls/field.js';
import { NumberField } from '../controls/typed.js';
import { differences } from '../odds/differences.js';
import { useAnswer } from '../play/use-answer.js';
import { engineUntil } from '../play/workers.js';
import { Plot } from '../plot.js';
import { tellFault } from '../state/notice.js';
import type { Plan } from '../state/plan.js';
import { choose } from '../state/rules.js';
import { plan } from '../state/store.js';
import type { Choices } from '../state/work.js';
import { labelOf } from '../words.js';

interface Goal {
  /** These two are in percent. */
  escape?: number;
  maxLoss?: number;
  vary: string;
}

const goal = signal<Goal>({ escape: 75, maxLoss: 5, vary: 'dcShift' });

async function setGoal(change: Partial<Goal>) {
  if ([change.escape, change.maxLoss].some((percent = 0) => percent < 0 || percent > 100)) return 'Give 0 to 100.';
  goal.value = { ...goal.value, ...change };
}

function axesOf({ study }: Plan): Option[] {
  const tunable = describeSettings(study.encounter.settings).filter((s) => s.sensible && (s.key || s.dc));
  return [['dcShift', 'Every DC'], ...tunable.map(({ path }): Option => [RULES + path, labelOf(path)])];
}

function Verdict({ tuning, tuned, stale }: { tuning: Tuning; tuned: Plan; stale: boolean }) {
  const { best, settings, verdict } = tuning;
  const section = useMemo(() => ({ ...tuneSection(tuning), notes: [], snippet: undefined }), [tuning]);
  const changes = best
    ? differences(tuned.cell.rules, cellAt(tuned.study, tuned.cell.strategy, best.params).rules)
    : [];
  const { dcShift, rules, readings } = { ...tuned.setup.choices, ...settings } as Choices;
  return (
    <div class="verdict">
      <SectionView section={section} Plot={Plot}>
        {verdict !== 'found' && <p class="hint">Try changing something else, or ease the target.</p>}
        {best && (
          <div class="prescription">
            <ul aria-label="Changes">
              {changes.map(({ path, before, after }) => (
                <li key={path}>
                  {labelOf(path)}
                  <span>
                    {String(before)} → <b>{String(after)}</b>
                  </span>
                </li>
              ))}
            </ul>
            <Button
              look="primary"
              label={changes.length > 0 ? 'Apply' : 'Already in play'}
              spent={stale || changes.length === 0}
              onClick={() => choose({ dcShift, rules, readings }).then(tellFault)}
            />
          </div>
        )}
      </SectionView>
    </div>
  );
}

export function TargetStep() {
  const { escape: wanted, maxLoss } = goal.value;
  const axes = axesOf(plan.value);
  const [vary] = axes.find(([axis]) => axis === goal.value.vary) ?? axes[0];
  const tuned = plan.value;
  const { value, fault, stale } = useAnswer(
    async (signal) => {
      if (wanted === undefined) return;
      const options = { vary, escape: wanted / 100, maxLoss: maxLoss === undefined ? undefined : maxLoss / 100 };
      return { tuned, tuning: await tuneStudy(tuned.study, engineUntil(signal), options) };
    },
    [tuned, wanted, maxLoss, vary],
  );
  const percent = (key: 'escape' | 'maxLoss') => ({
    value: goal.value[key],
    min: 0,
    max: 100,
    commit: (value?: number) => setGoal({ [key]: value }),
  });
  return (
    <>
      <div class="tiles goal">
        <NumberField label="They should escape (%)" step={5} {...percent('escape')} />
        <NumberField label="Losing someone, at most (%)" step={1} placeholder="any" {...percent('maxLoss')} />
        <SelectField label="By changing" value={vary} options={axes} commit={(vary) => setGoal({ vary })} />
      </div>
      <Fault fault={fault} />
      <div aria-busy={stale}>
        {value ? <Verdict {...value} stale={stale} /> : stale && <p class="waiting">Trying every value…</p>}
      </div>
    </>
  );
}
