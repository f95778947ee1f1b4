import { sameValue } from '../../base/differences.js';
import { valueAt } from '../../base/objects.js';
import { valueLabel } from '../../report/format.js';
import { ChipsField, type Option, SelectField, SwitchField } from '../controls/chosen.js';
import type { Commit, FieldProps } from '../controls/field.js';
import { NumberField, TextField } from '../controls/typed.js';
import { defaultRules, ruleAt, setRule } from '../state/rules.js';
import { plan } from '../state/store.js';
import { descriptionInWords, labelOf } from '../words.js';
import { itemsOf, type Slot } from './slots.js';

const optionsOf = (choices: readonly unknown[]) => choices.map((choice): Option => [`${choice}`, labelOf(`${choice}`)]);

export const Ruling = () => (
  <span class="tag" title="The written rules are silent here, so this is Outrun's own ruling.">
    ruling
  </span>
);

function Tags({ slot: { node, path } }: { slot: Slot }) {
  const inPlay = valueAt(plan.value.cell.rules, path);
  return (
    <>
      {node.ruling && <Ruling />}
      {!sameValue(inPlay, ruleAt(path)) && <span class="tag changed">{valueLabel('', inPlay)} in play</span>}
    </>
  );
}

interface ControlProps extends FieldProps {
  slot: Slot;
  value: unknown;
  commit: Commit<unknown>;
  /** What stands in if it is left out. */
  implied?: unknown;
  stepped?: boolean;
  /** The item of a list that it belongs to. */
  whose?: string;
}

/** The field that a setting's schema calls for. */
export function Control({ slot, implied, stepped, whose, ...rest }: ControlProps) {
  const { node } = slot;
  const { value } = rest;
  const label = node.unit ? `${rest.label} (${node.unit})` : rest.label;
  const field = { ...rest, label, name: whose && `${label}, ${whose}`, tags: <Tags slot={slot} /> };
  const placeholder = implied === undefined ? undefined : String(implied);
  const choices = itemsOf(node)?.enum;
  if (choices) {
    const commit = (chosen: readonly string[]) => rest.commit(chosen.length > 0 ? chosen : undefined);
    return (
      <ChipsField
        {...field}
        value={(value ?? implied ?? []) as string[]}
        options={optionsOf(choices)}
        commit={commit}
      />
    );
  }
  if (node.enum) {
    const unset: Option[] = node.default === undefined && !stepped ? [['', placeholder ?? 'None']] : [];
    const commit = (chosen: string) => rest.commit(chosen || undefined);
    return (
      <SelectField
        {...field}
        value={String(value ?? '')}
        options={[...unset, ...optionsOf(node.enum)]}
        commit={commit}
      />
    );
  }
  if (node.type === 'boolean') return <SwitchField {...field} value={Boolean(value ?? implied)} />;
  if (node.type === 'string')
    return <TextField {...field} value={value as string | undefined} placeholder={placeholder} />;
  const range = { min: node.minimum, max: node.maximum, step: stepped ? (node.step ?? 1) : undefined };
  return <NumberField {...field} {...range} value={value as number | undefined} placeholder={placeholder} />;
}

/** A setting that is in no list, as a row. */
export function Setting({ slot, label }: { slot: Slot; label: string }) {
  const { node, path } = slot;
  const usual = valueAt(defaultRules(plan.value.study.encounter), path);
  const own = !sameValue(usual, ruleAt(path));
  const hint = descriptionInWords(node.description) + (own ? ` Usually ${valueLabel('', usual)}.` : '');
  const commit = (value: unknown, gesture?: unknown) => setRule(path, value, gesture);
  return (
    <Control
      stepped
      slot={slot}
      value={ruleAt(path)}
      label={label}
      hint={hint}
      own={own}
      implied={usual}
      commit={commit}
    />
  );
}
