import { isRecord } from '../base/objects.js';
import { describeSettings, type SettingInfo } from '../encounters/describe-settings.js';
import type { AnyEncounter } from '../encounters/encounter.js';
import { type Catalogue, strategiesFor } from './catalogue.js';
import type { StandardParty } from './config.js';

export type StarterFormat = 'ts' | 'yaml' | 'json';

export interface Starter {
  readonly catalogue: Catalogue;
  readonly encounters: readonly AnyEncounter[];
  readonly party: StandardParty | readonly string[];
  /** Where an editor finds the JSON Schema. */
  readonly schema: string;
}

/** One line of a config, or a group of lines under one key. */
interface Line {
  readonly key: string;
  readonly comment?: string;
  readonly value?: unknown;
  readonly group?: readonly Line[];
  /** It is shown as a comment, ready to switch on. */
  readonly off?: boolean;
}

const INTRODUCTION = [
  '`outrun run` plays these studies and writes reports/index.html.',
  '`outrun party` shows the party as Outrun reads it.',
];
const SEED: Line = { key: 'seed', value: 'outrun', comment: 'The same seed always gives the same results.' };

/** The text of a first config: a study for each encounter, with its main settings spelt out. */
export function starterConfig(format: StarterFormat, starter: Starter): string {
  const studies = starter.encounters.map((encounter) => studyLines(encounter, starter));
  const lines = { ts: asTypeScript, yaml: asYaml, json: asJson }[format](studies, starter.schema);
  return `${lines.join('\n')}\n`;
}

function studyLines(encounter: AnyEncounter, { catalogue, party }: Starter): Line[] {
  const isListed = Array.isArray(party);
  const settings = describeSettings(encounter.settings).filter(
    (setting) => setting.key && setting.default !== undefined && typeof setting.default !== 'object',
  );
  return [
    { key: 'encounter', value: encounter.name, comment: encounter.summary },
    {
      key: 'party',
      value: party,
      comment: isListed
        ? "Files and folders, read anew on each run. You may add characters such as { name: 'Ann', class: 'Bard 5' }."
        : "A standard party. For your own, list files, folders or characters: ['party.csv', { class: 'Bard 5' }].",
    },
    ...(settings.length > 0
      ? [{ key: 'rules', comment: 'The main settings, at their defaults.', group: settingLines(settings, 0) }]
      : []),
    {
      key: 'strategies',
      value: strategiesFor(catalogue, encounter.name).map(({ name }) => name),
      comment: 'Every strategy is played, unless you list some.',
      off: true,
    },
    {
      key: 'sweep',
      value: { dcShift: [-2, 0, 2] },
      comment: `Values to try. dcShift moves every DC; you may also sweep ${isListed ? '' : 'size, level or '}any 'rules.…' setting.`,
    },
    {
      key: 'trials',
      value: 10_000,
      comment: 'For each strategy at each point. 10,000 give the escape rate to within 1%.',
    },
  ];
}

function settingLines(settings: readonly SettingInfo[], depth: number): Line[] {
  const keyOf = ({ path }: SettingInfo) => path.split('.')[depth];
  return [...new Set(settings.map(keyOf))].map((key) => {
    const within = settings.filter((setting) => keyOf(setting) === key);
    const [{ path, description, default: value }] = within;
    const isLeaf = path.split('.').length === depth + 1;
    return isLeaf ? { key, value, comment: description } : { key, group: settingLines(within, depth + 1) };
  });
}

/** A value on one line, in a form that TypeScript and YAML both read. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (isRecord(value)) {
    const fields = Object.entries(value).map(([key, inner]) => `${key}: ${inline(inner)}`);
    return `{ ${fields.join(', ')} }`;
  }
  return typeof value === 'string' && /^[\w ./-]*$/.test(value) ? `'${value}'` : JSON.stringify(value);
}

const indented = (lines: readonly string[]) => lines.map((line) => `  ${line}`);

function written(lines: readonly Line[], format: 'ts' | 'yaml'): string[] {
  const [remark, comma, open, close] = format === 'ts' ? ['// ', ',', ' {', ['},']] : ['# ', '', '', []];
  return lines.flatMap(({ key, comment, value, group, off }) => [
    ...(comment ? [remark + comment] : []),
    ...(group
      ? [`${key}:${open}`, ...indented(written(group, format)), ...close]
      : [`${off ? remark : ''}${key}: ${inline(value)}${comma}`]),
  ]);
}

function asTypeScript(studies: readonly Line[][]): string[] {
  const list = studies.flatMap((study) => ['{', ...indented(written(study, 'ts')), '},']);
  return [
    ...INTRODUCTION.map((line) => `// ${line}`),
    "import { defineConfig } from 'outrun-sim';",
    '',
    'export default defineConfig({',
    ...indented([...written([SEED], 'ts'), 'studies: [', ...indented(list), '],']),
    '});',
  ];
}

function asYaml(studies: readonly Line[][], schema: string): string[] {
  const list = studies.flatMap((study) => {
    const [comment, first, ...rest] = written(study, 'yaml');
    return [comment, `- ${first}`, ...indented(rest)];
  });
  const comments = [`yaml-language-server: $schema=${schema}`, ...INTRODUCTION].map((line) => `# ${line}`);
  return [...comments, '', ...written([SEED], 'yaml'), 'studies:', ...indented(list)];
}

function asJson(studies: readonly Line[][], schema: string): string[] {
  const data = (lines: readonly Line[]): object =>
    Object.fromEntries(
      lines.filter(({ off }) => !off).map(({ key, value, group }) => [key, group ? data(group) : value]),
    );
  return [JSON.stringify({ $schema: schema, ...data([SEED]), studies: studies.map(data) }, null, 2)];
}
