import { useState } from 'preact/hooks';
import { type Commit, Fault, Field, type FieldProps } from './field.js';

export type Option = readonly [value: string, label: string];

interface ChosenProps<Value> extends FieldProps {
  value: Value;
  commit: Commit<Value>;
}

/** The state is a new object each time, so that a refused choice is drawn back to the value in force. */
function useChoosing<Value>(commit: Commit<Value>) {
  const [{ fault }, setOutcome] = useState<{ fault?: string }>({});
  return { fault, choose: async (value: Value) => setOutcome({ fault: await commit(value) }) };
}

export function SelectField({
  value,
  commit,
  options,
  ...field
}: ChosenProps<string> & { options: readonly Option[] }) {
  const { fault, choose } = useChoosing(commit);
  return (
    <Field kind="select" {...field} fault={fault}>
      {(control) => (
        <select {...control} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {options.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function SwitchField({ value, commit, ...field }: ChosenProps<boolean>) {
  const { fault, choose } = useChoosing(commit);
  return (
    <Field kind="switch" {...field} fault={fault}>
      {(control) => <input type="checkbox" {...control} checked={value} onChange={() => choose(!value)} />}
    </Field>
  );
}

interface ChipsProps extends ChosenProps<readonly string[]> {
  options: readonly (readonly [...Option, explanation?: string])[];
}

/** Any number of the options. */
export function ChipsField({ label, value, commit, options }: ChipsProps) {
  const { fault, choose } = useChoosing(commit);
  const toggled = (option: string) => (value.includes(option) ? value.filter((v) => v !== option) : [...value, option]);
  return (
    <fieldset class="chips">
      <legend>{label}</legend>
      {options.map(([option, words, explanation]) => (
        <label key={option} title={explanation}>
          <input type="checkbox" checked={value.includes(option)} onChange={() => choose(toggled(option))} />
          {words}
        </label>
      ))}
      <Fault fault={fault} />
    </fieldset>
  );
}
