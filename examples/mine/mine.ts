import type { PcView, RulesOf, Setup } from 'outrun-sim/kit';
import { commonSettings, damage, defineEncounter, IllegalMove, passed, setting, total } from 'outrun-sim/kit';

const settings = setting.group({
  length: setting.feet(270, 'From the party to daylight.', { min: 1, key: true, sensible: [120, 420], step: 30 }),
  holds: setting.dice('1d6+5', 'The rounds for which the roof holds, rolled in secret.', { key: true }),
  warning: setting.count(3, 'The timbers groan for this many rounds before the end.', { sensible: [0, 6] }),
  walk: setting.feet(30, 'How far the party goes at a walk, which is safe.', { sensible: [15, 45] }),
  sprint: setting.group({
    speed: setting.feet(60, 'How far the party goes if nobody is hit or carried.', { sensible: [45, 90] }),
    dc: setting.dc(12, 'The Dexterity save against falling rock.', { key: true }),
    damage: setting.dice('3d6', 'The damage of a failed save.', { key: true }),
    slowdown: setting.feet(10, 'The distance lost for each PC who is hit or carried.', { sensible: [0, 20] }),
  }),
  ...commonSettings,
});

/** What the party knows. How long the roof will hold is not in it. */
export interface MineView {
  readonly feetLeft: number;
  readonly groaning: boolean;
  readonly pcs: readonly PcView[];
}

interface Decisions {
  pace(view: MineView): 'walk' | 'sprint';
}

export const mine = defineEncounter({
  name: 'mine',
  title: 'The collapsing mine',
  summary: 'The party must reach daylight before the roof comes down, and running shakes rock loose.',
  brief: [
    'Each round the party walks or sprints. In a sprint, each conscious PC saves against falling rock, and each who is hit or carried slows the group, though never below a walk.',
    'The timbers groan in the last rounds. A party that is still inside when the roof falls is lost.',
  ],
  settings,
  outcomes: { escaped: 'Escaped', fallen: 'Buried' },
  decisions: ['pace'],
  damageSources: { rock: 'Falling rock' },
  measures: { spare: 'Rounds to spare' },
  options: { walk: 'Walking', sprint: 'Sprinting' },
  typical: 'run-when-it-groans',
  frame: (rules) => ({
    x: { title: 'Round', domain: [0, 12] },
    y: { title: 'Feet covered', domain: [0, rules.length] },
  }),

  compile({ rules, trial, decide }: Setup<RulesOf<typeof settings>, Decisions>) {
    const { party, story } = trial;
    const pcs = trial.pcViews();
    const rock = trial.damageSource('rock');
    const spare = trial.measure('spare');
    const roof = total(rules.holds, 'rounds until the roof falls');
    const rockfall = damage(rules.sprint.damage);
    const dodge = party.ownRoll((form) => form.save('dex', rules.sprint.dc));

    function sprint(): number {
      let feet = rules.sprint.speed;
      for (const pc of party.members) {
        if (pc.conscious && passed(pc.save(dodge))) continue;
        if (pc.conscious) pc.hurt(trial.dice.draw(rockfall), rock);
        feet -= rules.sprint.slowdown;
      }
      return Math.max(feet, rules.walk);
    }

    return () => {
      const lastRound = trial.world.draw(roof);
      let covered = 0;
      story?.draw({ kind: 'step', name: 'The party', round: 0, x: 0, y: 0 });
      do {
        const round = ++trial.round;
        const groaning = lastRound - round < rules.warning;
        const pace = decide.pace({ feetLeft: rules.length - covered, groaning, pcs });
        if (pace !== 'walk' && pace !== 'sprint') throw new IllegalMove("`pace` must return 'walk' or 'sprint'.");
        trial.taken |= trial.option(pace);
        story?.tell('choice', `${groaning ? 'The timbers groan. ' : ''}The party ${pace}s.`);
        covered = Math.min(rules.length, covered + (pace === 'sprint' ? sprint() : rules.walk));
        story?.tell('move', `${rules.length - covered} ft to go.`);
        story?.draw({ kind: 'step', name: 'The party', round, x: round, y: covered });
        for (const pc of party.members) if (pc.status === 'dying') pc.makeDeathSave();
        party.endRound();
        spare.value = Math.max(0, lastRound - round);
        if (party.conscious > 0 && covered === rules.length) return 'escaped';
      } while (trial.round < lastRound && party.conscious > 0);
      return 'fallen';
    };
  },
});
