import { describe, expect, it } from 'vitest';
import { readPartyFile } from '../../src/party/read.js';

const read = (text) => readPartyFile('party.csv', text);
const one = (headings, cells) => read(`Name,Class,${headings}\nAnn,Fighter 3,${cells}`)[0];

const CLEAN = `name,class,level,hp,currentHp,ac,speed,athletics,stealth
Zoë,Fighter 3 / Rogue 2,5,44,31,18,30,5,-1
Bram,wizard,5,27,27,12,25,-1,2
`;

describe('a spreadsheet', () => {
  it('gives a character a row', () => {
    expect(read(CLEAN).map(({ character }) => character)).toMatchObject([
      { name: 'Zoë', level: 5, hp: 44, currentHp: 31, ac: 18, skills: { athletics: 5, stealth: -1 } },
      { name: 'Bram', class: [{ name: 'wizard', level: 5 }], speed: 25 },
    ]);
  });

  it.each(
    Object.entries({
      'a title and empty rows': `The Company, as of spring\n\n,,,\n${CLEAN.replaceAll('\n', '\n,,,\n')}`,
      semicolons: `sep=;\n${CLEAN.replaceAll(',', ';')}`,
      'tabs and Windows line ends': CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n'),
      'a byte-order mark': `\uFEFF${CLEAN}`,
      'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
      'a margin, a total and a remark': `${CLEAN}Total,,10,71,,,,,\nUpdated after session 9\n`.replace(/^/gm, ','),
      'its headings twice': CLEAN.replace(/^(.*\n)(.*\n)/, '$1$2$1'),
      'characters in columns':
        'Name,Zoë,Bram\nClass,Fighter 3 / Rogue 2,Wizard 5\nHP,31/44,27\nAC,18,12\nSpeed,30,25\nAthletics,5,-1\nStealth,-1,2',
      "people's own headings and numbers": `Player,Character Name,Class,Lvl,HP,Armour Class,Speed (ft),Athletics,Stealth
Sam,Zoë,Fighter/Rogue,3/2,31/44,18 (plate),30 ft.,+5,−1
Kit, "Bram",WIZARD,5th,27 / 27,12.0,7.5 m,–1,'+2`,
    }),
  )('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(read(CLEAN));
  });

  it.each([
    ['HP,Max HP', '9,20', { hp: 20, currentHp: 9 }],
    ['HP,Current HP', '20,9', { hp: 20, currentHp: 9 }],
    ['HP (max/current)', '20/9', { hp: 20, currentHp: 9 }],
    ['STR,Dex Score,con_mod', '18 (+4),9,3', { abilities: { str: 18, dex: 9, con: 16 } }],
    ['Str,Dex', '4,-1', { abilities: { str: 18, dex: 8 } }],
    ['PP,DEX_Save', '14,+6', { skills: { perception: 4 }, saves: { dex: 6 } }],
    ['Attack,Damage,Range', 'Longbow +7,1d8+4 piercing,150/600', { attack: 7, damage: '1d8+4', range: 150 }],
    ['Speed', '"40 ft., climb 20 ft."', { speed: 40 }],
    [
      'Race,Feats,Potions',
      'Halfling,Lucky,2',
      { speed: 25, features: ['second-wind', 'halfling-luck', 'potion-of-healing', 'lucky'] },
    ],
    ['AC,Speed', '—,n/a', { ac: 18, speed: 30 }],
  ])('reads %s as %s', (headings, cells, expected) => {
    expect(one(headings, cells).character).toMatchObject(expected);
  });

  it('reads headings in two rows', () => {
    const [{ character }] = read(',Hit Points,,Scores,Saves,\nName,Current,Max,Str,Str,Wis\nAnn,9,20,16,+5,+1');
    expect(character).toMatchObject({ hp: 20, currentHp: 9, abilities: { str: 16, wis: 10 }, saves: { str: 5 } });
  });

  it('judges a missing level from hit points, and says so', () => {
    expect(read('Name,Class,HP\nAnn,Fighter (2024),45')).toMatchObject([
      { character: { level: 5 }, notModelled: ['its level (not given, so taken as 5 from its hit points)'] },
    ]);
  });

  it('loses no one far down the sheet', () => {
    expect(() => read(`Name,HP\nAnn,9\n${',\n'.repeat(3000)}Bo,9`)).toThrow('over 1000 rows');
    expect(read(`Name,HP\nAnn,9\n${',\n'.repeat(3000)}`)).toHaveLength(1);
  });

  it('splits a species from a class', () => {
    const [{ character }] = read('Name,Race/Class,Level\nPip,Halfling / Rogue,2');
    expect(character).toMatchObject({
      class: [{ name: 'rogue', level: 2 }],
      features: ['cunning-action', 'halfling-luck'],
    });
  });

  it('lists what it does not know, and goes on', () => {
    expect(one('Init,Special', '+2,"Evasion, Wings"').notModelled).toEqual(['the column "Init"', 'Wings']);
    const party = read('Name,Class,Level\nAda,Artificer,3\nBo,Rouge,3\nCy,,');
    expect(party.map(({ notModelled }) => notModelled)).toEqual([
      ['the artificer class', '"Cy" in row 4, which has no numbers'],
      ['the class "rouge" (read as rogue)'],
    ]);
  });

  it.each([
    ['HP', '44/31', /row 2: "HP" is "44\/31", .*current\/maximum/],
    ['HP', '12-Mar', /made a date of it/],
    ['HP', '1.234', /not 44 or 31\/44/],
    ['Stealth', '1-', /not one number/],
    ['AC', '16/18', /"AC" is "16\/18", which is not one number/],
    ['AC,AC', '16,18', /Rename or remove one/],
    ['AC', '16,18', /more cells than there are headings/],
    ['AC', '"16', /cannot be read as a table/],
    ['Level', '4', /row 2: level: is 4, but the class levels add up to 3/],
  ])('names the cause when %s is %s', (headings, cells, message) => {
    expect(() => one(headings, cells)).toThrow(message);
  });

  it('does not guess at an old encoding, or at passive scores', () => {
    expect(() => read(Buffer.from(CLEAN, 'latin1'))).toThrow('CSV UTF-8');
    expect(() => read('Name,HP,Perception\nA,9,12\nB,9,15\nC,9,10')).toThrow('Passive Perception');
  });
});
