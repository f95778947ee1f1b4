import { defineConfig } from 'outrun-sim';
import { mine } from './mine.js';
import { strategies } from './strategies.js';

export default defineConfig({
  seed: 'mine',
  studies: [
    {
      encounter: mine,
      strategies,
      party: { size: 4, level: 4 },
      sweep: { level: [2, 4, 6], 'rules.length': [210, 270, 330] },
      trials: 20_000,
      expect: [{ strategy: 'run-when-it-groans', where: { 'rules.length': 270 }, escapeRate: { min: 0.55, max: 0.8 } }],
    },
  ],
});
