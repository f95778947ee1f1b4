import { z } from 'zod';
import { LIMITS } from '../base/limits.js';
import { recordOf } from '../base/objects.js';
import { diceSchema } from '../dice/schema.js';
import { ABILITIES, SKILLS } from '../dnd/character.js';

export const TOP_LEVEL = 20;
export const MOST_USES = 99;
const LONGEST_NAME = 200;

const whole = (least: number, most: number) => z.int().min(least).max(most);
const words = z.string().trim().min(1).max(LONGEST_NAME);
const level = whole(1, TOP_LEVEL);
const bonus = whole(-30, 50);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(100).readonly();

const anyOf = <Key extends string, Value extends z.ZodType>(keys: readonly Key[], value: Value) =>
  z.strictObject(recordOf(keys, () => value)).partial();

/** A character as a user writes it. `completeCharacter` fills in whatever is left out. */
export const characterSchema = z
  .strictObject({
    name: words.describe("Its name in reports. The class's name unless given."),
    class: z
      .union(
        [words, listOf(z.strictObject({ name: words, level }))],
        "must be a class, such as 'fighter' or 'Fighter 3 / Rogue 2'.",
      )
      .describe("Such as 'fighter' or 'Fighter 3 / Rogue 2', the starting class first. It fills in what is left out."),
    level: level.describe('The total of its class levels.'),
    species: words.describe('It sets the base speed, and a halfling gets halfling-luck.'),
    hp: whole(1, LIMITS.hitPoints).describe('Maximum hit points.'),
    currentHp: whole(1, LIMITS.hitPoints).describe('Hit points at the start. `hp` unless given.'),
    ac: whole(0, 50).describe('Armour class.'),
    speed: z.number().min(0).max(1000).describe('Walking speed, in feet.'),
    attack: bonus.describe('The bonus to hit of its best weapon or cantrip.'),
    damage: diceSchema.meta({
      dice: true,
      description: "The dice of one hit, such as '1d8+3'. Given without `range`, it is a melee attack.",
    }),
    range: z.number().min(0).max(LIMITS.feet).describe('The range of its attack, in feet.'),
    attacks: whole(0, 20).describe('How many attacks its Attack action makes.'),
    spellModifier: bonus.describe('The modifier of its spellcasting ability, which healing spells add.'),
    abilities: anyOf(ABILITIES, whole(1, 30)).describe('Ability scores. The numbers left out follow from them.'),
    saves: anyOf(ABILITIES, bonus).describe('Total saving throw bonuses. Only str, dex and con are ever rolled.'),
    savesIncludeAura: z.boolean().describe("Whether `saves` already count this paladin's own aura."),
    skills: anyOf(SKILLS, bonus).describe('Total skill bonuses.'),
    proficiencies: listOf(z.enum(SKILLS)).describe('The skills that it is proficient in.'),
    features: listOf(words).describe('Its features, and no others: they replace those of its class and species.'),
    extraFeatures: listOf(words).describe('Features on top of those of its class and species.'),
    resources: z
      .record(words, whole(0, MOST_USES))
      .describe("What is left at the start: slots, ki, potions, and a feature's uses under its own name."),
    exhaustion: whole(0, 5).describe('Levels of exhaustion at the start.'),
    fromPreset: z.array(z.string()).describe('Written by `outrun party --json`. It changes nothing.'),
    notModelled: z.array(z.string()).describe('Notes on what the simulation leaves out. They change nothing.'),
  })
  .partial();

/** What the schema reads, which is also what a user may write. */
export type CharacterInput = z.output<typeof characterSchema>;
