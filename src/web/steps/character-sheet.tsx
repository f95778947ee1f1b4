import { valueAt } from '../../base/objects.js';
import { builtins } from '../../builtins.js';
import { ABILITIES, SAVES, SKILLS } from '../../dnd/character.js';
import { resourceOf } from '../../dnd/feature.js';
import { ChipsField } from '../controls/chosen.js';
import { NumberField, TextField } from '../controls/typed.js';
import { classesInWords, type Member } from '../state/party.js';
import { labelOf } from '../words.js';

interface NumberProps {
  member: Member;
  path: string;
  label: string;
  /** The heading that it is under. */
  group?: string;
  value?: number;
}

export function CharacterNumber({ member, path, label, group, value }: NumberProps) {
  const { pc, given, name, set } = member;
  const steps = path.split('.');
  return (
    <NumberField
      label={label}
      name={name(group ? `${group}: ${label}` : label)}
      value={value ?? (valueAt(pc, steps) as number | undefined)}
      own={valueAt(given, steps) !== undefined}
      commit={(value, gesture) => set({ [path]: value }, gesture)}
    />
  );
}

/** Slots, ki, potions and each feature's own uses, starting full. */
function Resources({ member }: { member: Member }) {
  const { pc } = member;
  const features = builtins.features.filter(({ name }) => pc.features.includes(name));
  const full = new Map(features.map((feature) => [resourceOf(feature), feature.uses?.(pc) ?? 0]));
  const resources = [...new Set([...full.keys(), 'potions'])].filter((name) => name !== undefined);
  return (
    <fieldset class="tiles">
      <legend>Left at the start</legend>
      {resources.map((name) => (
        <CharacterNumber
          key={name}
          member={member}
          path={`resources.${name}`}
          label={labelOf(name)}
          value={pc.resources[name] ?? full.get(name) ?? 0}
        />
      ))}
    </fieldset>
  );
}

/** Every number of one character. */
export function CharacterSheet({ member }: { member: Member }) {
  const { pc, given, name, set } = member;
  const number = (path: string, label: string, group?: string) => (
    <CharacterNumber key={path} member={member} path={path} label={label} group={group} />
  );
  const numbers = (title: string, under: string, keys: readonly string[]) => (
    <fieldset class="tiles">
      <legend>{title}</legend>
      {keys.map((key) => number(`${under}.${key}`, labelOf(key), title))}
    </fieldset>
  );
  return (
    <div class="character">
      <p class="hint">
        Numbers in bold are yours. The rest follow from class and level; empty a field to go back to that.
      </p>
      <div class="tiles wide">
        <TextField
          label="Classes"
          name={name('Classes')}
          value={classesInWords(pc)}
          placeholder="Fighter 3 / Rogue 2"
          commit={(classes, gesture) => set({ class: classes, level: undefined }, gesture)}
        />
        <TextField
          label="Species"
          name={name('Species')}
          value={pc.species}
          commit={(species, gesture) => set({ species }, gesture)}
        />
      </div>
      <div class="tiles">
        {number('ac', 'AC')}
        {number('speed', 'Speed (ft)')}
        {number('exhaustion', 'Exhaustion')}
        {number('spellModifier', 'Spell modifier')}
      </div>
      <fieldset class="tiles">
        <legend>Best attack</legend>
        {number('attack', 'To hit')}
        <TextField
          label="Damage"
          name={name('Damage')}
          value={pc.damage}
          own={given.damage !== undefined}
          commit={(damage, gesture) => set({ damage, range: damage && pc.range }, gesture)}
        />
        {number('range', 'Range (ft)')}
        {number('attacks', 'Attacks')}
      </fieldset>
      {numbers('Ability scores', 'abilities', ABILITIES)}
      {numbers('Saves', 'saves', SAVES)}
      {numbers('Skills', 'skills', SKILLS)}
      <Resources member={member} />
      <ChipsField
        label="Proficient in"
        value={pc.proficiencies}
        options={SKILLS.map((skill) => [skill, labelOf(skill)])}
        commit={(proficiencies) => set({ proficiencies })}
      />
      <ChipsField
        label="Features and spells"
        value={pc.features}
        options={builtins.features.map(({ name, summary }) => [name, labelOf(name), summary])}
        commit={(features) => set({ features, extraFeatures: undefined })}
      />
    </div>
  );
}
