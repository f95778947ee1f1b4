import { useMemo } from 'preact/hooks';
import type { CellResult } from '../../analysis/results.js';
import { type TuneOptions, type Tuning, tuneStudy } from '../../analysis/tune.js';
import { differences } from '../../base/differences.js';
import { highest } from '../../base/objects.js';
import { describeSettings, type SettingInfo } from '../../encounters/describe-settings.js';
import { tuneSection } from '../../report/findings/tune.js';
import { formatRate } from '../../report/format.js';
import { SectionView } from '../../report/page/section-view.js';
import { cellAt, RULES } from '../../study/cells.js';
import type { Study } from '../../study/study.js';
import { Button } from '../controls/button.js';
import { type Option, SelectField } from '../controls/chosen.js';
import { Fault } from '../controls/field.js';
import { NumberField } from '../controls/typed.js';
import { useAnswer } from '../play/use-answer.js';
import { engineUntil } from '../play/workers.js';
import { Plot } from '../plot.js';
import { tellFault } from '../state/notice.js';
import type { Plan } from '../state/plan.js';
import { choose } from '../state/rules.js';
import { edit, plan, work } from '../state/store.js';
import type { Choices, Work } from '../state/work.js';
import { labelOf } from '../words.js';

type Target = NonNullable<Work['target']>;

const USUAL_TARGET: Target = { escape: 75, maxLoss: 5 };
const WHATEVER_WORKS = '';

const setTarget = (change: Target, gesture?: unknown) =>
  edit((work) => ({ ...work, target: { ...(work.target ?? USUAL_TARGET), ...change } }), gesture);

/** Every DC at once, and then each setting that a GM might think of changing, the main ones first. */
function axesOf({ study }: Plan) {
  const settings = describeSettings(study.encounter.settings).filter(({ sensible }) => sensible);
  const axes = (some: SettingInfo[]) => some.map(({ path }): Option => [RULES + path, labelOf(path)]);
  const main: Option[] = [['dcShift', 'Every DC'], ...axes(settings.filter(({ key }) => key))];
  return { main, all: [...main, ...axes(settings.filter(({ key, dc }) => dc && !key))] };
}

/** The tuning of the first axis that meets the target; or, if none does, of the first. */
async function tuneAny(study: Study, axes: readonly string[], target: TuneOptions, signal: AbortSignal) {
  const tunings: Tuning[] = [];
  for (const vary of axes) {
    tunings.push(await tuneStudy(study, engineUntil(signal), { ...target, vary }));
    const found = tunings.find(({ verdict }) => verdict === 'found');
    if (found) return { tuning: found, tried: tunings.length };
  }
  return { tuning: tunings[0], tried: tunings.length };
}

function remarkOn({ verdict }: Tuning, tried: number): string | undefined {
  if (verdict === 'found') return tried > 1 ? 'Shifting every DC cannot meet this target, but this can.' : undefined;
  return tried > 1
    ? 'None of the main settings can meet it alone. Ease the target, or pick another way for them to play.'
    : 'Try changing something else, or ease the target.';
}

/** Says so if it is the limit on losses that stands in the way, as it does in a chase, where every failure loses someone. */
function LossLimit({ tuning: { cells, escape: wanted, maxLoss, verdict } }: { tuning: Tuning }) {
  const gap = ({ escapeRate }: CellResult) => Math.abs(escapeRate.value - wanted);
  const { escapeRate, anyLost } = highest(cells, (cell) => -gap(cell));
  if (verdict === 'found' || anyLost.value <= (maxLoss ?? 1)) return null;
  return (
    <div class="prescription">
      <p>
        Where they escape {formatRate(escapeRate)} of the time, they lose someone {formatRate(anyLost)} of the time.
      </p>
      <Button label="Drop the limit on losses" onClick={() => setTarget({ maxLoss: undefined })} />
    </div>
  );
}

interface VerdictProps {
  tuning: Tuning;
  /** How many axes were tried. */
  tried: number;
  tuned: Plan;
  stale: boolean;
}

function Verdict({ tuning, tried, tuned, stale }: VerdictProps) {
  const { best, settings } = tuning;
  const section = useMemo(() => ({ ...tuneSection(tuning), notes: [], snippet: undefined }), [tuning]);
  const changes = best
    ? differences(tuned.cell.rules, cellAt(tuned.study, tuned.cell.strategy, best.params).rules)
    : [];
  const { dcShift, rules, readings } = { ...tuned.setup.choices, ...settings } as Choices;
  return (
    <div class="verdict">
      <SectionView section={section} Plot={Plot}>
        <p class="hint">{remarkOn(tuning, tried)}</p>
        <LossLimit tuning={tuning} />
        {best && (
          <div class="prescription">
            <ul aria-label="Changes">
              {changes.length === 0 && <li>These are the rules now in play.</li>}
              {changes.map(({ path, before, after }) => (
                <li key={path.join('.')}>
                  {labelOf(path.join('.'))}
                  <span>
                    {String(before)} → <b>{String(after)}</b>
                  </span>
                </li>
              ))}
            </ul>
            <Button
              look="primary"
              label="Apply"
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
  const { target = USUAL_TARGET } = work.value;
  const { escape: wanted, maxLoss } = target;
  const { main, all } = axesOf(plan.value);
  const [vary] = all.find(([axis]) => axis === target.vary) ?? [WHATEVER_WORKS];
  const tuned = plan.value;
  const { value, fault, stale } = useAnswer(
    async (signal) => {
      if (wanted === undefined) return;
      const axes = vary === WHATEVER_WORKS ? main.map(([axis]) => axis) : [vary];
      const shares = { escape: wanted / 100, maxLoss: maxLoss === undefined ? undefined : maxLoss / 100 };
      return { tuned, ...(await tuneAny(tuned.study, axes, shares, signal)) };
    },
    [tuned, wanted, maxLoss, vary],
  );
  const percent = (key: 'escape' | 'maxLoss') => ({
    value: target[key],
    min: 0,
    max: 100,
    commit: (value?: number, gesture?: unknown) => setTarget({ [key]: value }, gesture),
  });
  return (
    <>
      <div class="tiles goal">
        <NumberField label="They should escape (%)" step={5} {...percent('escape')} />
        <NumberField label="Losing someone, at most (%)" step={1} placeholder="any" {...percent('maxLoss')} />
        <SelectField
          label="By changing"
          value={vary}
          options={[[WHATEVER_WORKS, 'Whatever works'], ...all]}
          commit={(vary) => setTarget({ vary: vary || undefined })}
        />
      </div>
      <Fault fault={fault} />
      <div aria-busy={stale}>
        {value ? <Verdict {...value} stale={stale} /> : stale && <p class="waiting">Trying every value…</p>}
      </div>
    </>
  );
}
