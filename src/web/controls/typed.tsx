import type { TargetedEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { tidy } from '../../analysis/axes.js';
import { clamp } from '../../base/objects.js';
import { Button } from './button.js';
import { type Commit, Field, type FieldProps } from './field.js';

/** Commits each key as it is typed. Text that is refused stays in the field with the reason, and changes nothing. */
function useTyping(shown: string, commit: Commit<HTMLInputElement>) {
  const [draft, setDraft] = useState<{ text: string; fault?: string }>();
  const visit = useRef<object | undefined>(undefined);
  useEffect(() => {
    if (!visit.current) setDraft(undefined);
  }, [shown]);
  const input = {
    value: draft?.text ?? shown,
    async onInput({ currentTarget }: TargetedEvent<HTMLInputElement>) {
      const text = currentTarget.value;
      visit.current ??= {};
      setDraft({ text });
      setDraft({ text, fault: await commit(currentTarget, visit.current) });
    },
    onBlur() {
      visit.current = undefined;
      setDraft((draft) => (draft?.fault ? draft : undefined));
    },
    onKeyDown: ({ key }: KeyboardEvent) => key === 'Escape' && setDraft(undefined),
  };
  const fault = draft?.fault && `${draft.fault}${shown && ` Still using ${shown}.`}`;
  return { input, fault, setDraft };
}

interface TypedProps<Value> extends FieldProps {
  value?: Value;
  /** An empty field commits `undefined`. */
  commit: Commit<Value | undefined>;
  placeholder?: string;
}

export function TextField({ value = '', commit, placeholder, ...field }: TypedProps<string>) {
  const { input, fault } = useTyping(value, ({ value }, gesture) => commit(value.trim() || undefined, gesture));
  return (
    <Field kind="text" {...field} fault={fault}>
      {(control) => (
        <input type="text" autocomplete="off" spellcheck={false} placeholder={placeholder} {...control} {...input} />
      )}
    </Field>
  );
}

interface NumberProps extends TypedProps<number> {
  min?: number;
  max?: number;
  /** Gives it buttons that move it by this much. */
  step?: number;
}

export function NumberField({ value, commit, placeholder, min, max, step, ...field }: NumberProps) {
  const { input, fault, setDraft } = useTyping(String(value ?? ''), async ({ value, validity }, gesture) =>
    validity.badInput ? 'Type a number.' : commit(value === '' ? undefined : Number(value), gesture),
  );
  const nudge = async (by: number) => {
    const next = clamp(tidy((value ?? 0) + by), min ?? -Infinity, max ?? Infinity);
    const refusal = await commit(next);
    setDraft(refusal ? { text: String(next), fault: refusal } : undefined);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way || !step) return input.onKeyDown(event);
    event.preventDefault();
    nudge(way * step);
  };
  // The arrow keys do the same, so the buttons are no stops for Tab.
  const button = (icon: 'plus' | 'minus', verb: string, by: number, end?: number) => (
    <Button
      look="icon"
      icon={icon}
      label={`${verb} ${field.name ?? field.label}`}
      tabIndex={-1}
      spent={end !== undefined && value === end}
      onClick={() => nudge(by)}
    />
  );
  return (
    <Field kind="number" {...field} fault={fault}>
      {(control) => (
        <div class={step ? 'stepper' : undefined}>
          {step && button('minus', 'Lower', -step, min)}
          <input
            type="number"
            step="any"
            min={min}
            max={max}
            placeholder={placeholder}
            {...control}
            {...input}
            onKeyDown={onKeyDown}
          />
          {step && button('plus', 'Raise', step, max)}
        </div>
      )}
    </Field>
  );
}
