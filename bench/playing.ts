import { list, type StudyConfig, standardParty } from 'outrun-sim';
import { configOf, file, fixed, outrun, type Row, thousands, throughput } from './measure.js';

const ENCOUNTERS = { crossing: 'always-gallop', chase: 'always-dash', stampede: 'always-dash' };
const party = { size: 6, level: 6 };
const TRIALS = 1_000_000;

const cell = (encounter: string, strategy: string, more: Partial<StudyConfig> = {}): StudyConfig => ({
  encounter,
  party,
  strategies: [strategy],
  trials: TRIALS,
  absenceTrials: 0,
  ...more,
});

const OWN_STRATEGY = `
import { breakOut, crossing, defineConfig, defineStrategy, gallop, heading, mounted, NORTH } from 'outrun-sim';
const own = defineStrategy(crossing, {
  name: 'own',
  summary: 'Swerves from the nearest battle, and gallops when pressed.',
  move(view) {
    const [battle] = view.inSight;
    const way = battle ? heading(Math.sign(view.x - battle.x), 2) : NORTH;
    return view.pursuit > 2 ? gallop(way) : mounted(way);
  },
  fight: () => breakOut(NORTH),
});
export default defineConfig({ studies: [{ ...${JSON.stringify(cell('crossing', ''))}, strategies: [own] }] });
`;

/** Every strategy on one worker, and its rounds a second as a share of its encounter's first. */
export async function strategies(): Promise<Row[]> {
  const { encounters } = await list({ studies: [{ encounter: 'crossing' }] });
  return encounters.flatMap(({ name: encounter, strategies }) => {
    const speeds = strategies.map(({ name }) => ({ name, ...throughput(configOf(cell(encounter, name)), 1) }));
    if (encounter === 'crossing') speeds.push({ name: "a user's own", ...throughput(file('own.ts', OWN_STRATEGY), 1) });
    return speeds.map(({ name, trialsASecond, roundsASecond }) => ({
      encounter,
      strategy: name,
      'trials/s': thousands(trialsASecond),
      'rounds/s, to the first': fixed(roundsASecond / speeds[0].roundsASecond),
    }));
  });
}

/** A standard party with all its features, against the same numbers with none. */
export function features(): Row[] {
  const equipped = standardParty(7, 6);
  const bare = equipped.map((pc) => ({ ...pc, features: [], resources: {} }));
  return Object.entries(ENCOUNTERS).map(([encounter, strategy]) => {
    const [withAll, withNone] = [equipped, bare].map((party) =>
      throughput(configOf(cell(encounter, strategy, { party, trials: 2 * TRIALS })), 1),
    );
    return {
      encounter,
      'with features': thousands(withAll.trialsASecond),
      without: thousands(withNone.trialsASecond),
      ratio: fixed(withAll.trialsASecond / withNone.trialsASecond),
    };
  });
}

const range = (count: number, from = 1) => Array.from({ length: count }, (_, i) => from + i);

/** Whole runs on one worker and on two, start-up included. */
export function cores(): Row[] {
  const sweep = { size: range(10), level: range(20), dcShift: range(10, -5), 'rules.packHorses': range(5, 0) };
  const jobs = {
    'one cell of 30 million trials': [cell('crossing', 'always-gallop', { trials: 30 * TRIALS })],
    '10,000 cells of 1,000': [cell('crossing', 'always-gallop', { sweep, trials: 1000 })],
    'three encounters, 8 million each': Object.entries(ENCOUNTERS).map(([encounter, strategy]) =>
      cell(encounter, strategy, { trials: 8 * TRIALS }),
    ),
  };
  return Object.entries(jobs).map(([job, studies]) => {
    const [one, two] = [1, 2].map((workers) =>
      outrun('run', '--json', '-c', configOf(...studies), '--workers', workers),
    );
    return {
      job,
      '1 worker, s': fixed(one.seconds),
      '2 workers, s': fixed(two.seconds),
      gain: fixed(one.seconds / two.seconds),
    };
  });
}

export function memory(): Row[] {
  return [10, 100].map((millions) => {
    const config = configOf(cell('crossing', 'always-gallop', { trials: millions * TRIALS }));
    const { seconds, megabytes } = outrun('run', '--json', '-c', config, '--workers', 2);
    return { trials: `${millions} million`, seconds: fixed(seconds), 'peak MB': megabytes };
  });
}

/** Each input at its usual size and at ten times that: the time of a round, and the peak memory. */
export function growth(): Row[] {
  const many = (times: number) => range(times).flatMap(() => standardParty(6, 6));
  const inputs: Record<string, (times: number) => StudyConfig> = {
    'PCs in a crossing': (times) => cell('crossing', 'always-gallop', { party: many(times) }),
    battles: (times) =>
      cell('crossing', 'always-gallop', { rules: { map: { width: 600 * times }, battles: { columns: 4 * times } } }),
    'runners in a chase': (times) => cell('chase', 'always-dash', { party: many(times) }),
    'PCs in a stampede': (times) => cell('stampede', 'always-dash', { party: many(times) }),
    'rounds of a stampede': (times) => cell('stampede', 'always-dash', { rules: { rounds: 10 * times } }),
    'dice of a fall': (times) =>
      cell('crossing', 'always-gallop', { rules: { gallop: { fallDamage: `${2 * times}d8` } } }),
  };
  return Object.entries(inputs).map(([input, study]) => {
    const [usual, large] = [1, 10].map((times) => throughput(configOf({ ...study(times), trials: 300_000 }), 1));
    return {
      'ten times the': input,
      'time a round': `${fixed(usual.roundsASecond / large.roundsASecond)}x`,
      'peak memory': `${fixed(large.megabytes / usual.megabytes)}x`,
    };
  });
}
