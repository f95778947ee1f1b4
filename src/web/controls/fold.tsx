import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

/** Its contents are not drawn until it is opened, so that what is folded away costs an edit nothing. */
export function Fold({ title, note, children }: { title: string; note?: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title} {note && <span class="tag changed">{note}</span>}
      </summary>
      {open && children}
    </details>
  );
}
