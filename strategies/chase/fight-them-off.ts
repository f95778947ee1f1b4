import { attack, chase, defineStrategy } from 'outrun-sim/kit';

export default defineStrategy(chase, {
  name: 'fight-them-off',
  summary: 'Attack the nearest, weakest pursuer in reach. With none in reach, or when trailing, Dash while it is free.',
  params: {
    fightUpTo: { default: 2, min: 0, max: 4, description: 'A PC further behind Front than this runs instead.' },
  },
  routine: () => 'dash-while-fresh',
  turn(view, { params }) {
    const target = view.pc.section <= params.fightUpTo ? view.target : undefined;
    return target ? attack(target) : undefined;
  },
});
