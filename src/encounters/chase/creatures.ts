/** A pursuer's numbers. Without `range`, it fights in melee. */
export interface StatBlock {
  readonly name: string;
  readonly hp: number;
  readonly ac: number;
  readonly speed: number;
  readonly initiative: number;
  readonly moveBonus: number;
  readonly con: number;
  readonly attack: number;
  readonly damage: string;
  readonly attacks?: number;
  readonly range?: number;
  readonly reach?: boolean;
}

type Row = [hp: number, ac: number, speed: number, dex: number, move: number, con: number, attack: number];

const block = (
  name: string,
  [hp, ac, speed, initiative, moveBonus, con, attack]: Row,
  damage: string,
  more: Pick<StatBlock, 'attacks' | 'range' | 'reach'> = {},
): StatBlock => ({ name, hp, ac, speed, initiative, moveBonus, con, attack, damage, ...more });

/**
 * Creatures of the System Reference Document 5.1 (Wizards of the Coast, CC BY 4.0), weakest first. Each has one attack
 * and none of its traits. Its Move bonus is the better of its Athletics and Acrobatics.
 */
export const CREATURES = {
  bandit: block('Bandit', [11, 12, 30, 1, 1, 1, 3], '1d8+1', { range: 80 }),
  guard: block('Guard', [11, 16, 30, 1, 1, 1, 3], '1d6+1'),
  goblin: block('Goblin', [7, 15, 30, 2, 2, 0, 4], '1d6+2', { range: 80 }),
  wolf: block('Wolf', [11, 13, 40, 2, 2, 1, 4], '2d4+2'),
  orc: block('Orc', [15, 13, 30, 1, 3, 3, 5], '1d12+3'),
  scout: block('Scout', [16, 13, 30, 2, 2, 1, 4], '1d8+2', { range: 150, attacks: 2 }),
  worg: block('Worg', [26, 13, 50, 1, 3, 1, 5], '2d6+3'),
  'dire-wolf': block('Dire wolf', [37, 14, 50, 2, 3, 2, 5], '2d6+3'),
  ogre: block('Ogre', [59, 11, 40, -1, 4, 3, 6], '2d8+4'),
  'hell-hound': block('Hell hound', [45, 15, 50, 1, 3, 2, 5], '1d8+2d6+3'),
  'hill-giant': block('Hill giant', [105, 13, 40, -1, 5, 4, 8], '3d8+5', { reach: true, attacks: 2 }),
  'frost-giant': block('Frost giant', [138, 15, 40, -1, 9, 5, 9], '3d12+6', { reach: true, attacks: 2 }),
} satisfies Record<string, StatBlock>;

export type CreatureName = keyof typeof CREATURES;
