import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { expectRefusal, folderWith, outrun, outrunJson, textOf } from '../support/cli.js';
import { beyondCharacter, foundryActor } from './sheets.js';

const EXPORTS = {
  "maren's sheet.json": foundryActor(),
  'odo.json': { data: beyondCharacter({ name: 'Odo' }) },
  'others.csv': 'Name,Class,HP\nPip,Rogue 5,30/33',
};
const NAMES = ['Maren', 'Odo', 'Pip'];
const namesOf = (characters) => characters.map(({ name }) => name);

describe('outrun party', () => {
  it('reads a folder, and says which files it left out', () => {
    const folder = folderWith({ ...EXPORTS, 'loot.json': { gold: 5 }, 'notes.md': '# Notes', 'package.json': {} });
    const { status, stdout, stderr } = outrun(folder, 'party', '.', '--json');
    expect([status, namesOf(JSON.parse(stdout))]).toEqual([0, NAMES]);
    expect(stderr).toMatch(/^Left out: loot\.json is not a character\..*\n$/);
  });

  it('takes an NPC into the party only when its own file is named', () => {
    const folder = folderWith({ ...EXPORTS, 'ogre.json': foundryActor({ name: 'Ogre', type: 'npc' }) });
    const { stdout, stderr } = outrun(folder, 'party', '.', '--json');
    expect(namesOf(JSON.parse(stdout))).toEqual(NAMES);
    expect(stderr).toMatch(/^Left out: ogre\.json is an NPC\./);
    expect(namesOf(outrunJson(folder, 'party', '.', 'ogre.json'))).toEqual([...NAMES, 'Ogre']);
    expect(outrun(folder, 'init').stdout).toContain(`for ${NAMES.join(', ')}.`);
  });

  it('stars what came from a preset', () => {
    const { stdout } = outrun(folderWith(EXPORTS), 'party', 'others.csv');
    expect(stdout).toContain('HP 30 of 33, AC 16*, speed 30 ft*');
    expect(stdout).toContain('* From the class preset');
  });

  it('prints JSON that reads back as the same characters', () => {
    const first = outrunJson(folderWith(EXPORTS), 'party', '.');
    const second = outrunJson(folderWith({ 'saved.json': first }), 'party', 'saved.json');
    expect(second).toEqual(first.map((character) => ({ ...character, fromPreset: [] })));
  });

  it("shows the config's party when given no files", () => {
    const studies = [
      { name: 'standard', encounter: 'crossing', party: { size: 2, level: 3 } },
      { name: 'listed', encounter: 'crossing', party: ['odo.json', { class: 'Bard 1' }] },
    ];
    const folder = folderWith({ ...EXPORTS, 'sim.config.json': { studies } });
    expect(outrunJson(folder, 'party', '--at', 'level=9')).toMatchObject([
      { name: 'Fighter', level: 9 },
      { name: 'Wizard' },
    ]);
    expect(namesOf(outrunJson(folder, 'party', '--study', 'listed'))).toEqual(['Odo', 'Bard']);
  });

  it('sends a terminal no control codes from a file', () => {
    const name = 'Ann\u001b[2J\u0007';
    const folder = folderWith({
      'a.json': { name, species: name, hp: 5, notModelled: [name] },
      [`b${'\u009b'}2J.json`]: {},
    });
    const { stdout, stderr } = outrun(folder, 'party', '.');
    expect(stdout).toContain('Ann');
    expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}/u);
  });

  it.each([
    ['missing.json', 'missing.json: cannot be read'],
    ['loot.json', 'loot.json is not a character'],
    ['slip.yaml', 'Did you mean "evasion"'],
    ['empty', 'empty: has no character'],
  ])('refuses %s', (file, message) => {
    const folder = folderWith({
      'loot.json': { gold: 5 },
      'slip.yaml': 'hp: 5\nfeatures: [evasoin]',
      'empty/a.md': '',
    });
    expectRefusal(outrun(folder, 'party', file), message);
  });
});

describe('outrun init', () => {
  it.each(['ts', 'yaml', 'json'])('writes a %s config that runs with the exports in its folder', (format) => {
    const folder = folderWith(EXPORTS);
    expect(outrun(folder, 'init', '--format', format).stdout).toContain(NAMES.join(', '));
    const { studies } = outrunJson(folder, 'run', '--trials', 5, '--workers', 1);
    for (const study of studies) for (const name of NAMES) expect(JSON.stringify(study)).toContain(`"${name}"`);
    expect(studies.length).toBeGreaterThan(0);
  });

  it('uses the files given, or a standard party in an empty folder', () => {
    const [given, empty] = [folderWith(EXPORTS), folderWith()];
    outrun(given, 'init', join(given, 'odo.json'), '--format', 'yaml');
    outrun(empty, 'init', '--format', 'yaml');
    expect(textOf(given, 'sim.config.yaml')).toContain("party: ['./odo.json']");
    expect(namesOf(outrunJson(empty, 'party'))).toEqual(['Fighter', 'Wizard', 'Cleric', 'Rogue']);
  });

  it('neither overwrites a config nor hides one behind another', () => {
    const folder = folderWith({ 'sim.config.yaml': 'mine' });
    for (const format of ['yaml', 'ts']) expect(outrun(folder, 'init', '--format', format).status).toBe(2);
    expect(readdirSync(folder)).toEqual(['sim.config.yaml']);
    expect(textOf(folder, 'sim.config.yaml')).toBe('mine');
  });

  it('writes nothing if a file cannot be read', () => {
    const folder = folderWith();
    expect(outrun(folder, 'init', 'missing.json').status).toBe(2);
    expect(readdirSync(folder)).toEqual([]);
  });
});
