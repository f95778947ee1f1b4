import { isRecord, valueAt } from '../../base/objects.js';
import { jsonSchemaOf } from '../../encounters/describe-settings.js';
import { Button } from '../controls/button.js';
import { SwitchField } from '../controls/chosen.js';
import { Fold } from '../controls/fold.js';
import { NumberField } from '../controls/typed.js';
import { List } from '../forms/list.js';
import { Ruling, Setting } from '../forms/setting.js';
import { isListOfGroups, leavesOf, type Slot, slotsIn } from '../forms/slots.js';
import { tellFault } from '../state/notice.js';
import { choose } from '../state/rules.js';
import { plan } from '../state/store.js';
import { labelOf } from '../words.js';
import { BATTLE_POSITIONS, BattleMap } from './battle-map.js';

const isMap = ({ path }: Slot) => String(path) === String(BATTLE_POSITIONS);

/** Its label leaves out the first `under` steps of its path, which a heading has given. */
function formFor(slot: Slot, under = 0) {
  const Form = isListOfGroups(slot.node) ? List : Setting;
  return <Form key={String(slot.path)} slot={slot} label={labelOf(slot.path.slice(under).join('.'))} />;
}

function DcShift() {
  const { dcShift = 0 } = plan.value.setup.choices;
  return (
    <NumberField
      label="Add to every DC"
      hint="Moves all the DCs at once, up or down."
      value={dcShift}
      own={dcShift !== 0}
      step={1}
      commit={(shift, gesture) => choose({ dcShift: shift || undefined }, gesture)}
    />
  );
}

function Group({ title, slots, under }: { title: string; slots: readonly Slot[]; under: number }) {
  const { rules } = plan.value.setup.choices;
  const changed = slots.filter(({ path }) => valueAt(rules, path) !== undefined).length;
  return (
    slots.length > 0 && (
      <Fold title={title} note={changed > 0 ? `${changed} changed` : undefined}>
        <div class="rows">{slots.map((slot) => formFor(slot, under))}</div>
      </Fold>
    )
  );
}

function Readings() {
  const { encounter, readings: on } = plan.value.study;
  const readings = Object.entries(encounter.readings ?? {});
  return (
    <Fold title="Other readings of the rules" note={on.length > 0 ? `${on.length} on` : undefined}>
      <div class="rows">
        {readings.map(([name, { question, reading }]) => (
          <SwitchField
            key={name}
            label={question}
            name={`${question} ${reading}`}
            hint={reading}
            value={on.includes(name)}
            commit={(wanted) => choose({ readings: wanted ? [...on, name] : on.filter((other) => other !== name) })}
          />
        ))}
      </div>
    </Fold>
  );
}

export function RulesStep() {
  const { study, setup } = plan.value;
  const root: Slot = { node: jsonSchemaOf(study.encounter.settings), path: [] };
  const all = leavesOf(root);
  const lists = all.filter((slot) => slot.node.key && isListOfGroups(slot.node));
  const first = all.filter((slot) => slot.node.key && !lists.includes(slot));
  const rest = all.filter((slot) => !slot.node.key && !isMap(slot));
  const groups = slotsIn(root).filter(({ node }) => node.properties);
  const { rules, readings, dcShift } = setup.choices;
  const untouched = !(isRecord(rules) && Object.keys(rules).length > 0) && !readings?.length && !dcShift;
  const reset = () => choose({ rules: undefined, readings: undefined, dcShift: undefined }).then(tellFault);
  return (
    <div key={setup.encounter}>
      {all.some(isMap) && <BattleMap />}
      <div class="rows">
        <DcShift />
        {first.map((slot) => formFor(slot))}
      </div>
      {lists.map((slot) => formFor(slot))}
      <h3>Everything else</h3>
      <p class="hint">
        A <Ruling /> is Outrun's own, where the written rules are silent.
      </p>
      <div class="folds">
        {groups.map(({ node, path: [name] }) => (
          <Group
            key={name}
            title={node.description ?? labelOf(name)}
            slots={rest.filter(({ path }) => path[0] === name)}
            under={1}
          />
        ))}
        <Group title="General" slots={rest.filter(({ path }) => path.length === 1)} under={0} />
        <Readings />
      </div>
      <Button label="Reset the rules" spent={untouched} onClick={reset} />
    </div>
  );
}
