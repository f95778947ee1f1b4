import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OutrunError } from '../../src/base/errors.js';
import { LIMITS } from '../../src/base/limits.js';
import { withValueAt } from '../../src/base/objects.js';
import { completeCharacter } from '../../src/party/complete.js';
import { readPartyFile } from '../../src/party/read.js';
import { beyondCharacter, beyondClass, effect, foundryActor, gear, item, rule } from './sheets.js';

const names = (fileName, text) => readPartyFile(fileName, text).map(({ character }) => character.name);

describe('a party file', () => {
  it('may hold one character, a list, or a mixture', () => {
    expect(names('a.yaml', 'name: Ann\nclass: Bard 2')).toEqual(['Ann']);
    expect(names('a.yml', 'party:\n  - &pc { name: Ann, hp: 9 }\n  - { <<: *pc, name: Bo }')).toEqual(['Ann', 'Bo']);
    const mixed = [foundryActor(), beyondCharacter({ name: 'Odo' }), { class: 'Monk 1' }];
    expect(names('saved.txt', JSON.stringify(mixed))).toEqual(['Maren', 'Odo', 'Monk']);
  });

  const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  it.each([
    ['a.json', '{"name":"outrun-sim"}', 'a.json is not a character'],
    ['a.json', JSON.stringify(item('weapon', 'Dagger')), 'is not a character'],
    ['a.json', JSON.stringify(foundryActor({ _stats: { systemId: 'pf2e' } })), 'is not a character'],
    ['a.json', '{"success":false}', 'Make the character public'],
    ['a.json', '{"name":', 'is not valid JSON'],
    ['a.json', '{"hp":\n  NaN\n}', '"{"hp": NaN }". Look for'],
    ['a.json', '[]', 'lists no characters'],
    ['a.json', JSON.stringify(Array(101).fill({ hp: 1 })), 'the limit is 100'],
    ['a.json', '[{"hp":1},{"hp":0}]', 'a.json, entry 2: hp: must be at least 1'],
    ['a.yaml', ['a0: &a0 x', ...bomb].join('\n'), 'Excessive alias count'],
    ['a.csv', 'Item,Price\nRope,1', 'no row of headings'],
    ['a.csv', ' ', 'The file is empty'],
    ['a.xlsx', 'PK\x03\x04\0\0', 'CSV UTF-8'],
  ])('%s is refused, case %#', (fileName, text, message) => {
    expect(() => readPartyFile(fileName, text)).toThrow(message);
  });

  it('is refused over the size limit', () => {
    expect(() => readPartyFile('a.json', new Uint8Array(LIMITS.fileBytes + 1))).toThrow('the limit is 20 MB');
  });
});

describe('any input gives characters that complete to themselves, or an OutrunError', () => {
  function check(fileName, text) {
    let party = [];
    try {
      party = readPartyFile(fileName, text);
    } catch (error) {
      if (!(error instanceof OutrunError)) throw error;
    }
    for (const { character } of party) expect(completeCharacter(character, '').character).toEqual(character);
  }
  const holds = (inputs, fileName) =>
    fc.assert(
      fc.property(inputs, (text) => check(fileName, text)),
      { seed: 5, numRuns: 600 },
    );

  const pathsIn = (value) =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
      : [];
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(-1, 0.5, 1e9, 1e300, '__proto__', '@prof', '99d99'),
  );
  const damaged = (whole) =>
    fc
      .array(fc.tuple(fc.constantFrom(...pathsIn(whole)), odd), { minLength: 1, maxLength: 4 })
      .map((edits) => JSON.stringify(edits.reduce((data, [path, value]) => withValueAt(data, path, value), whole)));

  it('a damaged Foundry actor', () => {
    const activities = {
      a: { type: 'attack', attack: { bonus: '1' }, damage: { parts: [{ number: 1, denomination: 6 }] } },
    };
    const items = [
      item('weapon', 'Axe', {
        type: { value: 'simpleM' },
        damage: { base: { number: 1, denomination: 6 } },
        activities,
      }),
      item('spell', 'Fire Bolt', { level: 0, activities }),
      item('feat', 'Rage', { uses: { max: '2', spent: 1 } }),
    ];
    const effects = [effect('Tough', [['system.attributes.hp.bonuses.level', 2, '@scale.fighter.x']])];
    holds(damaged(foundryActor({ items, effects })), 'a.json');
  });

  it('a damaged D&D Beyond character', () => {
    const character = beyondCharacter({
      classes: [beyondClass('Monk', 5, [[1, 'Ki', 2]])],
      modifiers: { class: [rule('bonus', 'speed', 10, { componentId: 1, statId: 2 })] },
      inventory: [gear('Axe', { attackType: 1, categoryId: 1, damage: { diceCount: 1, diceValue: 6 } })],
      characterValues: [{ typeId: 26, valueId: 5, value: 4 }],
    });
    holds(damaged(character), 'a.json');
  });

  it('a table of anything', () => {
    const headings = ['Level', 'HP', 'Max HP', 'Speed', 'Str', 'Damage', 'Race/Class', 'Features', 'Slots', 'PP'];
    const cell = fc.oneof(fc.string(), fc.constantFrom('', '3', '+2', '3/4', '1d6', 'Bard 3', '0', '1e9'));
    const columns = fc.array(fc.tuple(fc.constantFrom(...headings), cell), { maxLength: 4 });
    holds(
      columns.map((pairs) => `Name,Class,${pairs.map(([h]) => h)}\nAnn,Bard 3,${pairs.map(([, c]) => c)}`),
      'a.csv',
    );
  });

  it.each(['a.json', 'a.yaml', 'a.csv'])('any text in %s', (fileName) => {
    holds(
      fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.json(),
        fc.string().map((text) => `class: ${text}`),
      ),
      fileName,
    );
  });
});
