import { expect, test } from 'vitest';
import { builtins } from '../../src/builtins.js';
import { expectRefusal, folderWith, outrun, outrunJson } from '../support/cli.js';

const names = (items) => items.map(({ name }) => name);

test('with no config, it lists all that ships', () => {
  const { encounters, features } = outrunJson(folderWith(), 'list');
  expect(names(encounters)).toEqual(names(builtins.encounters));
  expect(encounters.flatMap(({ strategies }) => names(strategies)).sort()).toEqual(names(builtins.strategies).sort());
  expect(names(features)).toEqual(names(builtins.features));
  const [crossing] = encounters;
  expect(crossing.settings).toContainEqual(expect.objectContaining({ path: 'gallop.dc', default: 13, dc: true }));
  expect(names(crossing.readings)).toEqual(Object.keys(builtins.encounters[0].readings));
  expect(encounters.flatMap(({ settings }) => settings.filter(({ description }) => !description))).toEqual([]);
});

test('one encounter is shown as text, with parameters and the settings inside lists', () => {
  const { stdout } = outrun(folderWith(), 'list', 'crossing');
  expect(stdout).toMatch(/gallop\.speed +│ 120 ft +│ How far the party goes/);
  expect(stdout).toMatch(/creepWithin .*Default 25, from 0 to 60/);
  expect(stdout).toContain('battles.positions[].x');
  expect(stdout).not.toContain('stampede');
});

test('an unknown encounter gets the nearest name', () => {
  expectRefusal(outrun(folderWith(), 'list', 'crosing'), 'Did you mean "crossing"?');
});

test("a config's own strategies and features are listed too, even if it misspells a name", () => {
  const config = `
    import { breakOut, crossing, defineFeature, defineStrategy, NORTH, stealth } from 'outrun-sim';
    const mine = defineStrategy(crossing, { name: 'mine', summary: 'So \\u001b[31mred.', move: () => stealth(NORTH), fight: () => breakOut(NORTH) });
    const boots = defineFeature({ name: 'boots', summary: 'Fast.', always: { speed: 10 } });
    export default { features: [boots], studies: [{ encounter: 'crossing', strategies: [mine, 'alwys-gallop'] }] };`;
  const { stdout } = outrun(folderWith({ 'sim.config.js': config }), 'list');
  expect(stdout).toMatch(/mine +│ So red\./);
  expect(stdout).toMatch(/boots +│ Fast\./);
});
