import { defineStrategy, type StampedePc, type StampedeView, stampede } from 'outrun-sim/kit';

/** The least lead that a PC would start a later turn with, if it covered `now` feet and then Dashed on open ground. */
function slack(pc: StampedePc, now: number, { rules, round }: StampedeView): number {
  if (pc.toSafety <= now) return Number.POSITIVE_INFINITY;
  const lostEachTurn = Math.max(0, rules.herdSpeed - 2 * pc.speed);
  return pc.lead + now - rules.herdSpeed - lostEachTurn * (rules.rounds - round - 1);
}

/** Whether a streak that went on from here would be complete before the herd stops by itself. */
const calmsInTime = ({ me, rules, round }: StampedeView) =>
  me.canCalm && rules.calm.successes - me.streak <= rules.rounds - round + 1;

/** With less slack than this, one bad round would put a PC under the herd. */
const THIN = 20;

function anyoneLosing(view: StampedeView): boolean {
  const { hindmost } = view;
  return hindmost !== view.me && slack(hindmost, 2 * hindmost.speed, view) < THIN;
}

export default defineStrategy(stampede, {
  name: 'veteran',
  summary:
    'Dash, pull allies clear, calm the herd with ground to spare, and sprint when it is close. Uses spells and features.',
  params: {
    calmWith: { default: 100, min: 0, max: 200, step: 10, description: 'Starts calming with this many feet to spare.' },
    keepWith: { default: 10, min: 0, max: 100, step: 10, description: 'Keeps up a streak with this many.' },
    sprintUnder: { default: 140, min: 0, max: 200, step: 20, description: 'Sprints with fewer than this many.' },
    rescueWith: {
      default: 30,
      min: 0,
      max: 100,
      step: 10,
      description: 'Starts calming with this many if an ally is losing the race.',
    },
  },
  habits: true,
  routine: () => 'dash',
  action(view, { params }) {
    const { me } = view;
    if (me.stuck) return 'get-free';
    const ally = view.pullable;
    if (ally !== undefined) return { pull: ally.index };
    if (view.rules.aside.allowed) return 'dash';
    const withoutThisDash = me.movement + me.speedNow * (me.actionsLeft - 1);
    const spare = slack(me, withoutThisDash, view);
    if (spare < params.keepWith || !calmsInTime(view)) return 'dash';
    if (spare >= params.calmWith || me.streak > 0) return 'calm';
    return spare >= params.rescueWith && anyoneLosing(view) ? 'calm' : 'dash';
  },
  sprint(view, { params }) {
    const { me } = view;
    // A second level of exhaustion halves speed, so it is risked only to save the day.
    return slack(me, me.movement, view) < (me.exhaustion === 0 ? params.sprintUnder : 0);
  },
  move({ me, rules }) {
    if (!rules.aside.allowed) return undefined;
    return me.sideways + me.movement >= rules.aside.distance || me.lead >= rules.herdSpeed ? 'aside' : undefined;
  },
});
