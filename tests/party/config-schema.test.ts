import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { builtins } from '../../src/builtins.js';
import { standardParty } from '../../src/party/standard.js';
import { configJsonSchema } from '../../src/study/config-json-schema.js';
import { starterConfig } from '../../src/study/starter.js';
import { folderWith, outrun, textOf } from '../support/cli.js';

const schema = configJsonSchema(builtins);
const isValid = new Ajv({ allowUnionTypes: true, strictTuples: false }).compile(schema);
const faultsOf = (config) => (isValid(config) ? [] : isValid.errors);
const crossing = (study) => ({ studies: [{ encounter: 'crossing', ...study }] });

describe("the config's JSON Schema", () => {
  it('is the one that a starter config points to', () => {
    const folder = folderWith();
    outrun(folder, 'init', '--format', 'json');
    const { $schema } = JSON.parse(textOf(folder, 'sim.config.json'));
    expect(JSON.parse(readFileSync(new URL($schema), 'utf8'))).toEqual(schema);
  });

  it('takes the starter, with its optional lines switched on', () => {
    const starter = { catalogue: builtins, encounters: builtins.encounters, party: ['a.csv'], schema: 's.json' };
    const config = parse(starterConfig('yaml', starter).replaceAll('# strategies:', 'strategies:'));
    expect(config.studies[0].strategies).toContain('always-gallop');
    expect(faultsOf(config)).toEqual([]);
  });

  it.each(builtins.encounters)('takes every default setting of the $name', ({ name, settings }) => {
    expect(faultsOf({ studies: [{ encounter: name, rules: JSON.parse(JSON.stringify(settings.parse({}))) }] })).toEqual(
      [],
    );
  });

  it.each([
    { party: standardParty(12, 20) },
    { party: ['a.csv', { class: 'Bard 5', damage: 4, resources: { slots: 1 } }] },
    { rules: { exhaustion: 2024, engulfed: { damage: 5 } } },
    { rules: null, sweep: { size: [3], 'rules.gallop.dc': [12, 14] } },
  ])('takes what Outrun takes, case %#', (study) => {
    expect(faultsOf(crossing(study))).toEqual([]);
  });

  it.each([
    { encounter: 'crosing' },
    { rules: { gallop: { dcc: 14 } } },
    { rules: { gallop: { dc: 'hard' } } },
    { strategies: ['always-galop'] },
    { party: { size: 13, level: 1 } },
    { party: [{ hp: 5, features: ['evasoin'] }] },
    { sweep: { sise: [3] } },
  ])('refuses %j', (study) => {
    expect(faultsOf(crossing(study))).not.toEqual([]);
  });
});
