import { builtins } from '../../builtins.js';
import { replayTrial, typicalTrial } from '../../engine/replay.js';
import { playTask, type Task } from '../../engine/task.js';
import type { Cell } from '../../study/study.js';
import { serve } from './serve.js';

/** Whatever plays a trial, so that the page itself never has to. */
const services = {
  play: (task: Task) => playTask(task, () => builtins),
  night: ({ cell, trial }: { cell: Cell; trial: number }) => replayTrial(cell, builtins, trial),
  typicalTrial: ({ cell, trials }: { cell: Cell; trials: number }) => typicalTrial(cell, builtins, trials),
};

export type TrialServices = typeof services;

serve(services);
