import { OutrunError, unknownName } from '../base/errors.js';
import { recordOf, valueAt } from '../base/objects.js';
import { placeAt, validate } from '../base/validate.js';
import { capitalised } from '../base/words.js';
import { ABILITIES, type Character, type ClassLevels, modifier, SAVES, SKILLS } from '../dnd/character.js';
import { classLevels, misspeltClass, totalLevel } from './class-levels.js';
import { CLASS_NAMES } from './classes.js';
import { Preset } from './preset.js';
import { type CharacterInput, characterSchema } from './schema.js';

export interface ReadCharacter {
  character: Character;
  /** The paths, such as 'saves.dex', of whatever was not given. */
  fromPreset: string[];
  /** What its sheet has that could matter and that the simulation leaves out. */
  notModelled: string[];
}

/** Checks a character as a user wrote it, and fills in the rest from its class. A complete one comes back the same. */
export function completeCharacter(input: unknown, place: string): ReadCharacter {
  const given = validate(characterSchema, input, place);
  const placeOf = (key: string) => placeAt(place, [key]);
  const classes = classLevels(given, placeOf);
  const unknown = classes.map(({ name }) => name).filter((name) => !CLASS_NAMES.includes(name));

  if (given.hp === undefined) {
    if (classes.length === 0) throw new OutrunError(`${placeOf('hp')}: is missing. Give it, or a class and a level.`);
    const slip = unknown.find(misspeltClass);
    if (slip) throw new OutrunError(`${placeOf('class')}: ${unknownName('class', slip, CLASS_NAMES)}`);
  }
  const character = fillIn(given, classes);
  if (character.currentHp > character.hp) {
    throw new OutrunError(`${placeOf('currentHp')}: must be at most hp, ${character.hp}, not ${character.currentHp}.`);
  }
  const notModelled = [...unknown.map((name) => `the ${name} class`), ...(given.notModelled ?? [])];
  return { character, fromPreset: pathsFilledIn(character, given), notModelled: [...new Set(notModelled)] };
}

function fillIn(given: CharacterInput, classes: readonly ClassLevels[]): Character {
  const level = given.level ?? (totalLevel(classes) || 1);
  const preset = new Preset(classes, level, given.species);
  const abilities = recordOf(ABILITIES, (ability) => given.abilities?.[ability] ?? preset.scores()[ability]);
  const hp = given.hp ?? preset.hp(abilities);
  const weapon = preset.weapon(abilities);
  const range = given.range ?? (given.damage === undefined ? weapon.range : undefined);
  const proficiencies = given.proficiencies ?? preset.proficiencies();

  const potions = given.resources?.potions ? ['potion-of-healing'] : [];
  const usual = [...(classes.length > 0 ? preset.features() : []), ...potions];
  const features = [...new Set([...(given.features ?? usual), ...(given.extraFeatures ?? [])])];
  const onePotion = features.includes('potion-of-healing') ? { potions: 1 } : undefined;
  const savesIncludeAura = given.savesIncludeAura ?? false;
  const aura = savesIncludeAura && features.includes('aura-of-protection') ? Math.max(1, modifier(abilities.cha)) : 0;

  return {
    name: given.name ?? capitalised(classes.at(0)?.name ?? 'adventurer'),
    level,
    class: classes,
    ...(given.species !== undefined && { species: given.species }),
    hp,
    currentHp: given.currentHp ?? hp,
    ac: given.ac ?? preset.ac(abilities),
    speed: given.speed ?? preset.speed(),
    attack: given.attack ?? weapon.attack,
    damage: given.damage ?? weapon.damage,
    ...(range !== undefined && { range }),
    attacks: given.attacks ?? preset.attacks(),
    spellModifier: given.spellModifier ?? preset.spellModifier(abilities),
    abilities,
    saves: recordOf(SAVES, (save) => given.saves?.[save] ?? preset.save(save, abilities) + aura),
    savesIncludeAura,
    skills: recordOf(
      SKILLS,
      (skill) => given.skills?.[skill] ?? preset.skill(skill, abilities, proficiencies, features),
    ),
    proficiencies,
    features,
    resources: { ...preset.resources(), ...onePotion, ...given.resources },
    exhaustion: given.exhaustion ?? 0,
  };
}

function pathsFilledIn(character: Character, given: CharacterInput): string[] {
  const groups = ['abilities', 'saves', 'skills', 'resources'] as const;
  const paths = [
    ...(character.class.length === 0 ? ['level'] : []),
    ...['hp', 'ac', 'speed', 'attack', 'damage', 'range', 'attacks', 'spellModifier'].filter((key) => key in character),
    ...groups.flatMap((group) => Object.keys(character[group]).map((key) => `${group}.${key}`)),
    ...(character.class.length > 0 ? ['proficiencies', 'features'] : []),
  ];
  return paths.filter((path) => valueAt(given, path.split(/\.(.*)/, 2)) === undefined);
}
