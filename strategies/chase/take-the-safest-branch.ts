import { type Area, type ChaseView, chase, damage, defineStrategy } from 'outrun-sim/kit';

// Rough chances of losing someone. They only put the ways in order.
const RISK = { round: 0.02, roundWithPursuers: 0.04, obstructedRound: 0.06, setback: 0.15 };

const chanceOn2d10 = (result: number) => (10 - Math.abs(result - 11)) / 100;

/** The chance of `failures` failures before `successes` successes. */
function chanceOfFailing(pass: number, successes: number, failures: number): number {
  let term = 1;
  for (let i = 0; i < successes; i++) term *= pass;
  let passes = 0;
  for (let failed = 0; failed < failures; failed++) {
    passes += term;
    term *= ((1 - pass) * (successes + failed)) / (failed + 1);
  }
  return 1 - passes;
}

function challengeRisk(area: Area, { pcs, rules, pursuerStart }: ChaseView): number {
  const running = pcs.filter(({ lost }) => !lost);
  const pass = running.reduce((sum, pc) => sum + pc.challengeChance(area), 0) / running.length;
  const isFatal = pursuerStart === 1 || rules.challenge.onFailure === 'caught';
  return chanceOfFailing(pass, area.successes, rules.challenge.failures) * (isFatal ? 1 : RISK.setback);
}

function raceRisk({ rounds, successes, obstructions }: Area, { pcs, rules, pursuersLeft }: ChaseView): number {
  const running = pcs.filter(({ lost }) => !lost);
  const leastHp = Math.min(...running.map(({ hp }) => hp));
  let risk = pursuersLeft > 0 ? RISK.roundWithPursuers : RISK.round;
  for (const { from, to = from, move, damage: dice } of obstructions) {
    const hinders = move !== 'advantage' && move !== 'unchanged';
    const harm = (hinders ? RISK.obstructedRound : 0) + (dice ? damage(dice).average / leastHp : 0);
    for (let result = from; result <= to; result++) risk += chanceOn2d10(result) * harm;
  }
  // About half of those who count succeed from Front in a round.
  return risk * (rounds || (2 * successes) / (rules.pooledSuccesses ? running.length : 1));
}

/** The branch that starts the least risky way to the end of the route. */
export function safestBranch(view: ChaseView): Area {
  const onward: number[] = [];
  const riskFrom = (area: Area): number => {
    onward[area.index] ??=
      (area.type === 'chase' ? raceRisk(area, view) : challengeRisk(area, view)) +
      (area.next.length > 0 ? Math.min(...area.next.map((index) => riskFrom(view.route[index]))) : 0);
    return onward[area.index];
  };
  return view.branches.reduce((best, area) => (riskFrom(area) < riskFrom(best) ? area : best));
}

export default defineStrategy(chase, {
  name: 'take-the-safest-branch',
  summary: 'Dash while fresh, and at each fork take the way that looks safest to the end of the route.',
  routine: () => 'dash-while-fresh',
  branch: safestBranch,
});
