import { defineConfig } from 'outrun-sim';

export default defineConfig({
  seed: 'outrun',
  studies: [
    {
      name: 'crossing',
      encounter: 'crossing',
      party: { size: 7, level: 6 },
      sweep: { size: [3, 5, 7], level: [3, 6, 9], dcShift: [-4, -2, 0, 2, 4] },
      trials: 30_000,
    },
    {
      name: 'chase',
      encounter: 'chase',
      party: { size: 5, level: 6 },
      sweep: { size: [3, 5, 7], level: [3, 6, 9], dcShift: [-4, -2, 0, 2, 4] },
      trials: 5_000,
    },
    {
      name: 'stampede',
      encounter: 'stampede',
      party: { size: 7, level: 6 },
      sweep: { size: [3, 5, 7], level: [3, 6, 9], dcShift: [-4, -2, 0, 2, 4] },
      trials: 10_000,
    },
  ],
});
