import { defineStrategy, stampede } from 'outrun-sim/kit';

export default defineStrategy(stampede, {
  name: 'stand-and-fight',
  summary: 'Everyone attacks the herd: archers and casters give ground as they shoot, and the rest go to meet it.',
  routine: () => 'attack',
  // To where the herd's next move will leave it at the limit of its range.
  move: ({ me, rules }) => rules.herdSpeed + (me.character.range ?? 0) - me.lead,
  // By the 2014 rules, a first level of exhaustion does not touch attacks.
  payOnSlope: ({ me, rules }) => rules.exhaustion === '2014' && me.exhaustion === 0,
});
