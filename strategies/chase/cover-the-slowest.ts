import {
  type ChasePc,
  type ChaseView,
  chase,
  defineStrategy,
  grapple,
  help,
  type Pursuer,
  shove,
} from 'outrun-sim/kit';

function slowest({ pcs, pc }: ChaseView): ChasePc {
  return pcs.reduce((slowest, other) => (!other.lost && other.pace < slowest.pace ? other : slowest), pc);
}

function standingIn(section: number, { pursuers }: ChaseView): Pursuer | undefined {
  return pursuers.find((pursuer) => !pursuer.out && !pursuer.prone && pursuer.section === section);
}

export default defineStrategy(chase, {
  name: 'cover-the-slowest',
  summary:
    'Those beside the slowest PC Help it along, and tackle any pursuer who catches it up. The rest Dash while fresh.',
  routine: () => 'dash-while-fresh',
  turn(view) {
    const { pc } = view;
    const ward = slowest(view);
    const isHelped = pc === ward && pc.hasAdvantage;
    if (isHelped) return 'dodge';
    if (pc === ward || pc.section !== ward.section) return undefined;
    if (!ward.hasAdvantage) return help(ward);

    const target = standingIn(pc.section, view);
    const { skills, attacks } = pc.character;
    if (!target || attacks === 0 || skills.athletics < target.character.skills.athletics) return undefined;
    // A grapple costs the pursuer a section for certain, but slows the grappler too.
    return view.pace > 0 ? grapple(target) : shove(target);
  },
});
