import { Icon, type IconName } from './icon.js';

interface Props {
  label: string;
  /** Its name for a screen reader, where the label alone would not say whose it is. */
  name?: string;
  icon?: IconName;
  /** An icon button shows its label only as a tooltip. */
  look?: 'plain' | 'primary' | 'quiet' | 'icon';
  onClick(): void;
  /** It does nothing, but stays focusable so that the keyboard keeps its place. */
  spent?: boolean;
  expanded?: boolean;
  tabIndex?: number;
}

export const Button = ({ label, name, icon, look = 'plain', onClick, spent, expanded, tabIndex }: Props) => (
  <button
    type="button"
    class={`button ${look}-look`}
    aria-label={name}
    {...(look === 'icon' && { 'aria-label': label, title: label })}
    aria-disabled={spent}
    aria-expanded={expanded}
    tabIndex={tabIndex}
    onClick={() => spent || onClick()}
  >
    {icon && <Icon name={icon} />}
    {look !== 'icon' && label}
  </button>
);

interface FileProps {
  label: string;
  accept: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export const FileButton = ({ label, accept, multiple, onFiles }: FileProps) => (
  <label class="button plain-look">
    <Icon name="upload" />
    {label}
    <input
      type="file"
      class="unseen"
      accept={accept}
      multiple={multiple}
      onChange={({ currentTarget }) => {
        const files = [...(currentTarget.files ?? [])];
        // Otherwise the same file, once mended, could not be chosen again.
        currentTarget.value = '';
        if (files.length > 0) onFiles(files);
      }}
    />
  </label>
);
