// Holds `tune` to an exhaustive sweep at a million trials a value, and exits 1 if any pick differs or costs over a tenth.
import { run, type StudyConfig, tune } from 'outrun-sim';
import { casesFor, exhaustivePick } from './tune-cases.js';

const TRIALS = 1_000_000;
const HAIR = 0.003;

const SWEEPS: readonly { study: StudyConfig; strategy: string; vary: string; from: number; to: number }[] = [
  {
    study: { encounter: 'crossing', party: { size: 7, level: 6 } },
    strategy: 'steer-around',
    vary: 'dcShift',
    from: -7,
    to: 7,
  },
  {
    study: { encounter: 'crossing', party: { size: 4, level: 4 } },
    strategy: 'always-gallop',
    vary: 'rules.gallop.dc',
    from: 7,
    to: 21,
  },
  {
    study: { encounter: 'chase', party: { size: 4, level: 5 }, rules: { pursuers: [{ count: 2 }] } },
    strategy: 'dash-while-fresh',
    vary: 'dcShift',
    from: -7,
    to: 7,
  },
  {
    study: { encounter: 'stampede', party: { size: 5, level: 3 }, rules: { headStart: 60, herdSpeed: 55 } },
    strategy: 'dash-and-sprint',
    vary: 'dcShift',
    from: -7,
    to: 7,
  },
];

const wanted = new RegExp(process.argv[2] ?? '');
const rows = [];
for (const { study, strategy, vary, from, to } of SWEEPS.filter(({ study }) => wanted.test(String(study.encounter)))) {
  const values = Array.from({ length: to - from + 1 }, (_, i) => from + i);
  const swept = { ...study, sweep: { [vary]: values }, trials: TRIALS, absenceTrials: 0 };
  const [{ cells }] = (await run({ studies: [swept] }, { strategy })).studies;
  for (const goal of casesFor(cells, HAIR)) {
    const { best, trials } = await tune({ studies: [study] }, { ...goal, strategy, vary, range: { from, to } });
    const [picked, exhaustive] = [best, exhaustivePick(cells, goal)].map((cell) => cell?.params[vary] ?? 'none');
    const share = trials / (values.length * TRIALS);
    if (picked !== exhaustive || share > 0.1) process.exitCode = 1;
    const asked = { kind: goal.kind, escape: goal.escape.toFixed(4), maxLoss: goal.maxLoss?.toFixed(4) ?? '' };
    rows.push({
      encounter: study.encounter,
      vary,
      ...asked,
      picked,
      exhaustive,
      trials,
      share: `${(100 * share).toFixed(2)}%`,
    });
  }
}
console.table(rows);
console.log(`${rows.filter(({ picked, exhaustive }) => picked === exhaustive).length} of ${rows.length} picks agree.`);
