import { attack, type ChaseAction, type ChaseView, chase, damage, defineStrategy, help } from 'outrun-sim/kit';
import { safestBranch } from './take-the-safest-branch.js';

const BEHIND_LONG_RANGE = 5;

function mayFallBehind({ area, areaRound, pc }: ChaseView): boolean {
  const checksLeft = area.rounds - areaRound + 1;
  return area.rounds === 0 || pc.section + checksLeft >= BEHIND_LONG_RANGE;
}

const dashHelps = (view: ChaseView) => !view.dashing && view.dashPace > view.pace;

/** Helps the slowest ally alongside, or else Dodges. */
function lendAHand({ slowestAlongside }: ChaseView): ChaseAction {
  return slowestAlongside ? help(slowestAlongside) : 'dodge';
}

export default defineStrategy(chase, {
  name: 'veteran',
  summary:
    'Cut down the pursuers that can be cut down, Dodge when hunted, and Dash when it counts. Takes the safest branch, and uses spells and features.',
  habits: true,
  params: {
    pushFrom: { default: 2, min: 1, max: 5, description: 'A PC this far behind Front Dashes, even if tired.' },
    dodgeAt: { default: 2, min: 0, max: 8, description: 'Dodges if this many rounds of hits would drop it.' },
    killIn: {
      default: 4,
      min: 0,
      max: 8,
      description: "Attacks what this many rounds of the party's hits would drop.",
    },
    dashFrom: { default: 2, min: 0, max: 4, description: 'With no pursuers, saves its Dashes until this far behind.' },
  },
  notes: ({ party }) => ({ volley: party.reduce((sum, pc) => sum + pc.attacks * damage(pc.damage).average, 0) }),
  turn(view, { params, notes }) {
    const { pc } = view;
    if (pc.section >= params.pushFrom && mayFallBehind(view) && dashHelps(view)) return 'dash';
    // With nobody behind and only time to run out, a leader who hurries just leaves the others further back.
    if (view.pursuersLeft === 0 && view.area.rounds > 0 && pc.section < params.dashFrom) return 'none';
    if (pc.hp <= params.dodgeAt * view.threat) return 'dodge';

    const { target } = view;
    if (target && target.hp <= params.killIn * notes.volley) return attack(target);
    return pc.freeDashes > 0 && dashHelps(view) ? 'dash' : lendAHand(view);
  },
  branch: safestBranch,
});
