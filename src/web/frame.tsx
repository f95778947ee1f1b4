import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from './controls/button.js';
import { Fault } from './controls/field.js';
import { Icon } from './controls/icon.js';
import { importCharacters, isConfig, openConfig } from './state/files.js';
import { notice, tell } from './state/notice.js';
import { adoptLink, leaveLink, visiting } from './state/saving.js';
import { canUndo, undo } from './state/store.js';
import { dark, switchTheme } from './state/theme.js';

export const Masthead = ({ children }: { children: ComponentChildren }) => (
  <header class="masthead">
    <div class="brand">
      <h1>
        <Icon name="logo" />
        Outrun
      </h1>
      <p>Will your party get away?</p>
    </div>
    {children}
    <div class="tools">
      <Button look="quiet" icon="undo" label="Undo" spent={!canUndo.value} onClick={undo} />
      <Button look="icon" icon="theme" label={dark.value ? 'Light theme' : 'Dark theme'} onClick={switchTheme} />
    </div>
  </header>
);

export const Visiting = () =>
  visiting.value !== undefined && (
    <div class="visiting">
      <p>
        <strong>This set-up came from a link.</strong> Change what you like: your own work is kept apart.
      </p>
      <div class="buttons">
        <Button label="Back to my own" onClick={leaveLink} />
        <Button label="Replace mine with this" onClick={adoptLink} />
      </div>
    </div>
  );

export function Notices() {
  const { done, fault, action } = notice.value ?? {};
  return (
    <div class="notices" role="status">
      {notice.value && (
        <div class="notice">
          <div>
            {done && <p>{done}</p>}
            <Fault fault={fault} />
            {action && <Button label={action.label} onClick={action.run} />}
          </div>
          <Button look="icon" icon="close" label="Dismiss" onClick={() => tell()} />
        </div>
      )}
    </div>
  );
}

async function takeFiles(files: File[]): Promise<void> {
  await (files.length === 1 && (await isConfig(files[0])) ? openConfig(files[0]) : importCharacters(files));
}

/** The whole page takes files. Otherwise one dropped a little wide would be opened in its place. */
export function DropTarget() {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const withFiles = (handle: (files: File[]) => void) => (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      handle([...event.dataTransfer.files]);
    };
    addEventListener(
      'dragover',
      withFiles(() => {}),
    );
    addEventListener('drop', withFiles(takeFiles));
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false));
  }, []);
  return over && <div class="dropping">Drop characters or a config</div>;
}
