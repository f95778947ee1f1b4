import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

/** Makes a change, or says what is wrong with it. See `edit` for `gesture`. */
export type Commit<Value> = (value: Value, gesture?: unknown) => Promise<string | undefined>;

export interface FieldProps {
  label: string;
  /** Its name for a screen reader, where the label alone would not say whose it is. */
  name?: string;
  hint?: ComponentChildren;
  /** Beside the label. */
  tags?: ComponentChildren;
  /** Whether the value is the user's own, and not a default. */
  own?: boolean;
}

interface ControlProps {
  id: string;
  'aria-label'?: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface FrameProps extends FieldProps {
  kind: string;
  fault?: string;
  children(control: ControlProps): ComponentChildren;
}

/** What every field has round its control. Forms lay the parts out as rows or as tiles. */
export function Field({ kind, label, name, hint, tags, own, fault, children }: FrameProps) {
  const id = useId();
  const described = { 'aria-describedby': `${id}-hint ${id}-fault`, 'aria-invalid': !!fault };
  return (
    <div class={`field ${kind}-field ${own ? 'own' : ''}`}>
      <div class="label">
        <label for={id}>{label}</label>
        {tags}
      </div>
      <div class="control">{children({ id, 'aria-label': name, ...described })}</div>
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      <Fault id={`${id}-fault`} fault={fault} />
    </div>
  );
}

export const Fault = ({ fault, id }: { fault?: string; id?: string }) =>
  fault ? (
    <p class="fault" role="alert" id={id}>
      {fault}
    </p>
  ) : null;
