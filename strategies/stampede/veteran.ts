import { CARRY_ON, defineStrategy, type StampedePc, type StampedeView, stampede } from 'outrun-sim/kit';

/** What a Dashing PC loses to the herd in a round on open ground. */
const lostEachTurn = ({ speed }: StampedePc, herdSpeed: number) => Math.max(0, herdSpeed - 2 * speed);

/** The least lead that the PC would start a later turn with, if it covered `now` feet and then Dashed on open ground. */
function slack({ me, rules, round }: StampedeView, now: number): number {
  if (me.toSafety <= now) return Number.POSITIVE_INFINITY;
  return me.lead + now - rules.herdSpeed - lostEachTurn(me, rules.herdSpeed) * (rules.rounds - round - 1);
}

/** Whether a streak that went on from here would be complete before the herd stops by itself. */
const calmsInTime = ({ me, rules, round }: StampedeView) =>
  rules.calm.successes - me.streak <= rules.rounds - round + 1 && me.canCalm;

export default defineStrategy(stampede, {
  name: 'veteran',
  summary:
    'Dash, and sprint when it is close. When the herd nears anyone, pull allies clear, or calm it with ground to spare. Uses spells and features.',
  params: {
    alarmAt: { default: 10, min: 0, max: 100, step: 10, description: "The party acts when a PC's lead is under this." },
    calmWith: { default: 60, min: 0, max: 200, step: 10, description: 'Starts calming with this many feet to spare.' },
    keepWith: { default: 10, min: 0, max: 100, step: 10, description: 'Keeps up a streak with this many.' },
    sprintUnder: { default: 140, min: 0, max: 200, step: 20, description: 'Sprints with fewer than this many.' },
  },
  habits: true,
  routine: () => 'dash',
  alarm({ me, rules }, { params }) {
    // Where the path can be left, there is something to decide from the start.
    if (rules.aside.allowed) return Number.POSITIVE_INFINITY;
    // A PC who is slower than the herd is in danger long before the herd is near.
    return params.alarmAt + (lostEachTurn(me, rules.herdSpeed) * rules.rounds) / 2;
  },
  action(view, { params }) {
    const { me, alarmed } = view;
    if (!alarmed && me.streak === 0) return CARRY_ON;
    if (me.stuck) return 'get-free';
    const ally = alarmed ? view.pullable : undefined;
    if (ally !== undefined) return { pull: ally.index };
    if (view.rules.aside.allowed || !calmsInTime(view)) return CARRY_ON;
    const withoutThisDash = me.movement + me.speedNow * (me.actionsLeft - 1);
    return slack(view, withoutThisDash) >= (me.streak > 0 ? params.keepWith : params.calmWith) ? 'calm' : CARRY_ON;
  },
  // A second level of exhaustion halves speed, so it is risked only to save the day.
  sprint: (view, { params }) => slack(view, view.me.movement) < (view.me.exhaustion === 0 ? params.sprintUnder : 0),
  move({ me, rules }) {
    if (!rules.aside.allowed) return CARRY_ON;
    return me.sideways + me.movement >= rules.aside.distance || me.lead >= rules.herdSpeed ? 'aside' : undefined;
  },
});
