import { useState } from 'preact/hooks';
import { capitalised } from '../../base/words.js';
import type { Character } from '../../dnd/character.js';
import { CLASS_NAMES } from '../../party/classes.js';
import { TOP_LEVEL } from '../../party/schema.js';
import { Button, FileButton } from '../controls/button.js';
import { SelectField } from '../controls/chosen.js';
import { NumberField, TextField } from '../controls/typed.js';
import { importCharacters } from '../state/files.js';
import { tellFault } from '../state/notice.js';
import { changeParty, classesInWords, type Member, memberAt } from '../state/party.js';
import { plan } from '../state/store.js';
import { CharacterNumber, CharacterSheet } from './character-sheet.js';

function ClassField({ pc, name, set }: Member) {
  const single = pc.class.length === 1 && CLASS_NAMES.includes(pc.class[0].name);
  const options = CLASS_NAMES.toSorted().map((name) => [name, capitalised(name)] as const);
  return (
    <SelectField
      label="Class"
      name={name('Class')}
      value={single ? pc.class[0].name : ''}
      options={single ? options : [['', classesInWords(pc) || 'None'], ...options]}
      commit={(chosen) => set({ class: chosen, level: pc.level })}
    />
  );
}

function PartyMember({ index }: { index: number }) {
  const [open, setOpen] = useState(false);
  const member = memberAt(index);
  const { pc, given, name, set } = member;
  const onlyClass = pc.class.length === 1 ? { class: pc.class[0].name } : {};
  return (
    <li class="member">
      <div class="tiles basics">
        <TextField
          label="Name"
          name={`Name of character ${index + 1}`}
          value={given.name}
          placeholder={pc.name}
          commit={(name, gesture) => set({ name }, gesture)}
        />
        <ClassField {...member} />
        <NumberField
          label="Level"
          name={name('Level')}
          value={pc.level}
          min={1}
          max={TOP_LEVEL}
          commit={(level = pc.level, gesture) => set({ ...onlyClass, level }, gesture)}
        />
        <CharacterNumber member={member} path="currentHp" label="HP now" />
        <CharacterNumber member={member} path="hp" label="Max HP" />
        <div class="member-buttons">
          <Button
            look="quiet"
            icon={open ? 'up' : 'down'}
            label="More"
            name={name('More numbers')}
            expanded={open}
            onClick={() => setOpen(!open)}
          />
          <Button
            look="icon"
            icon="close"
            label={`Remove ${pc.name}`}
            spent={plan.value.cell.party.length === 1}
            onClick={() => changeParty((party) => party.toSpliced(index, 1)).then(tellFault)}
          />
        </div>
      </div>
      {open && <CharacterSheet member={member} />}
    </li>
  );
}

/** Of a class that the party lacks, and the level of its last member. */
function recruitFor(party: readonly Character[]) {
  const lacking = CLASS_NAMES.find((name) => !party.some((pc) => pc.class.at(0)?.name === name));
  return { class: lacking ?? CLASS_NAMES[0], level: party[party.length - 1].level };
}

export function PartyStep() {
  const { cell, study } = plan.value;
  const add = () => changeParty((party) => [...party, recruitFor(cell.party)]).then(tellFault);
  return (
    <>
      <ul class="party">
        {cell.party.map((_, index) => (
          <PartyMember key={index} index={index} />
        ))}
      </ul>
      <Button icon="plus" label="Add a character" onClick={add} />
      {study.notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
      <div class="drop-zone">
        <p>
          <strong>Have their sheets?</strong> Drop Foundry VTT or D&amp;D Beyond exports, or a spreadsheet saved as CSV,
          anywhere on this page. They stay on your device.
        </p>
        <FileButton label="Choose files" accept=".json,.csv,.tsv,.yaml,.yml,.txt" multiple onFiles={importCharacters} />
      </div>
    </>
  );
}
