import { expect, test } from 'vitest';
import { run } from '../../../src/index.js';
import { studySections } from '../../../src/report/sections/index.js';

test('the report says how often the herd was calmed and killed', async () => {
  const strategies = ['always-dash', 'everyone-calms', 'stand-and-fight'];
  const study = { name: 'herd', encounter: 'stampede', party: { size: 7, level: 17 }, strategies, trials: 200 };
  const results = await run({ studies: [study] }, { workers: 1 });
  const { finding, tables } = studySections(results.studies[0]).find(({ id }) => id === 'incidents');
  expect(finding).toMatch(
    /calmed most often with everyone-calms, on \d.*killed most often with stand-and-fight, on \d/,
  );
  expect(tables[0].rows).toHaveLength(3);
});
