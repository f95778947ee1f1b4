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
      expect: [
        // Charging straight ahead usually works, and rarely costs a character.
        {
          strategy: 'always-gallop',
          where: { size: 7, level: 6, dcShift: 0 },
          escapeRate: { min: 0.6, max: 0.85 },
          anyLost: { max: 0.05 },
        },
        // Creeping the whole way never pays, and good play does.
        { strategy: 'always-stealth', where: { size: 7, level: 6 }, escapeRate: { max: 0.01 } },
        { strategy: 'veteran', where: { size: 7, level: 6, dcShift: 0 }, escapeRate: { min: 0.9 } },
      ],
    },
    {
      name: 'chase',
      encounter: 'chase',
      party: { size: 5, level: 6 },
      sweep: { size: [3, 5, 7], level: [3, 6, 9], dcShift: [-4, -2, 0, 2, 4] },
      trials: 5_000,
      expect: [
        // The default pursuers make it a contest at every size and level.
        { strategy: 'dash-while-fresh', where: { dcShift: 0 }, escapeRate: { min: 0.4, max: 0.9 } },
      ],
    },
    {
      name: 'stampede',
      encounter: 'stampede',
      party: { size: 7, level: 6 },
      sweep: { size: [3, 5, 7], level: [3, 6, 9], dcShift: [-4, -2, 0, 2, 4] },
      trials: 5_000,
      expect: [
        // A party that just runs mostly gets clear, and seldom loses anyone.
        { strategy: 'always-dash', where: { dcShift: 0 }, escapeRate: { min: 0.85 }, anyLost: { max: 0.05 } },
      ],
    },
  ],
});
