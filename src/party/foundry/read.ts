import { recordOf, sum } from '../../base/objects.js';
import { SAVES, type Save, SKILL_ABILITY, SKILLS, type Skill } from '../../dnd/character.js';
import type { Json } from '../import/json.js';
import { bareSlug, featureNamed, isHalfling, isHealingPotion } from '../import/names.js';
import { bestAttack, resourcesLeft } from '../import/sheet.js';
import type { CharacterInput } from '../schema.js';
import { Actor } from './actor.js';
import { attacksOf } from './attacks.js';
import { armourClass, maximumHp, walkingSpeed } from './body.js';
import { type Item, isAura, isInUse } from './effects.js';

const SKILL_IDS: Record<Skill, string> = {
  animalHandling: 'ani',
  athletics: 'ath',
  acrobatics: 'acr',
  perception: 'prc',
  stealth: 'ste',
};
const FEATURE_FLAGS = {
  halflingLucky: 'halfling-luck',
  reliableTalent: 'reliable-talent',
  jackOfAllTrades: 'jack-of-all-trades',
};
/** The fields that an effect could change an escape through. */
const COULD_MATTER =
  /^(attributes\.(ac|hp|init|death|movement\.(walk|all|fly))|abilities\.(str|dex|con)|skills\.(ani|ath|acr|prc|ste)|bonuses\.(abilities|All)|traits\.d[ri]\.|flags\..*(dvantage|initiative))/;

export function isFoundryActor(json: Json): boolean {
  const system = json.text('_stats.systemId', 'flags.exportSource.system') || 'dnd5e';
  const hasScores = json.at('system', 'data').has('abilities.str.value');
  return system === 'dnd5e' && ['character', 'npc'].includes(json.text('type')) && hasScores;
}

/** The numbers that the sheet of a Foundry VTT dnd5e actor shows. */
export function readFoundryActor(json: Json): CharacterInput {
  const actor = new Actor(json);
  const { system, findings } = actor;
  const species = actor.itemsOfType('race').at(0)?.name ?? system.text('details.race');
  const hp = maximumHp(actor);
  findFeatures(actor, species);
  const character: CharacterInput = {
    name: json.text('name') || undefined,
    class: actor.classes.map(({ name, level }) => ({ name, level })),
    level: actor.level,
    species: species || undefined,
    hp,
    currentHp: hp === undefined ? undefined : findings.startingHp(system.number('attributes.hp.value'), hp),
    ac: armourClass(actor),
    speed: walkingSpeed(actor),
    ...bestAttack(attacksOf(actor)),
    spellModifier: actor.modifier(actor.castingAbility()),
    abilities: actor.scores,
    saves: recordOf(SAVES, (save) => saveBonus(actor, save)),
    savesIncludeAura: savesIncludeAura(actor),
    skills: recordOf(SKILLS, (skill) => skillBonus(actor, skill)),
    proficiencies: SKILLS.filter((skill) => training(actor, skill) >= 1),
    resources: resources(actor),
    features: [...findings.features],
    exhaustion: findings.startingExhaustion(system.number('attributes.exhaustion')),
  };
  noteTheRest(actor);
  return { ...character, notModelled: findings.notModelled() };
}

function saveBonus(actor: Actor, save: Save): number {
  const times = actor.flag('diamondSoul') ? 1 : actor.roll(`abilities.${save}.proficient`).bonus;
  const bonuses = actor.sum(`abilities.${save}.bonuses.save`, 'bonuses.abilities.save');
  return actor.modifier(save) + Math.floor(times * actor.proficiency) + bonuses;
}

/** The aura gets into a sheet's saves by an effect, or typed in as a bonus to all of them. */
function savesIncludeAura(actor: Actor): boolean {
  if (!actor.findings.features.has('aura-of-protection')) return false;
  const path = 'bonuses.abilities.save';
  const formulas = [
    actor.system.text(path),
    ...actor.changes.filter(({ key }) => key === path).map(({ value }) => value),
  ];
  return (
    actor.changes.some((change) => isAura(change) && actor.applied.has(change)) ||
    formulas.some((formula) => formula.includes('@abilities.cha.mod')) ||
    actor.system.number(path) === Math.max(1, actor.modifier('cha'))
  );
}

/** How many times it adds its proficiency bonus: 0, 0.5, 1 or 2. */
const training = (actor: Actor, skill: Skill) => actor.roll(`skills.${SKILL_IDS[skill]}.value`).bonus;

function skillBonus(actor: Actor, skill: Skill): number {
  const path = `skills.${SKILL_IDS[skill]}`;
  const ability = actor.text(`${path}.ability`) || SKILL_ABILITY[skill];
  const times = Math.max(training(actor, skill), actor.flag('jackOfAllTrades') ? 0.5 : 0);
  const isAthlete = actor.flag('remarkableAthlete') && ['str', 'dex', 'con'].includes(ability);
  const trained = Math.max(Math.floor(times * actor.proficiency), isAthlete ? Math.ceil(actor.proficiency / 2) : 0);
  const bonuses = [`${path}.bonuses.check`, `abilities.${ability}.bonuses.check`];
  return (
    actor.modifier(ability) + trained + actor.sum(...bonuses, 'bonuses.abilities.check', 'bonuses.abilities.skill')
  );
}

/** "Lucky" is both a feat and a halfling's trait, which the 2024 rules call "Luck". */
function isHalflingLuck({ names, system }: Item, species: string): boolean {
  if (!names.some((name) => featureNamed(name) === 'lucky' || bareSlug(name) === 'luck')) return false;
  const kind = system.text('type.value');
  if (kind) return kind === 'race';
  return isHalfling(`${names} ${system.text('requirements')}`) || (isHalfling(species) && !system.is('uses.max'));
}

function findFeatures(actor: Actor, species: string): void {
  const { findings } = actor;
  for (const feat of actor.itemsOfType('feat')) {
    if (isHalflingLuck(feat, species)) findings.features.add('halfling-luck');
    else findings.trait(...feat.names);
  }
  for (const spell of actor.itemsOfType('spell')) findings.spell(...spell.names);
  for (const [flag, feature] of Object.entries(FEATURE_FLAGS)) if (actor.flag(flag)) findings.features.add(feature);
  if (isHalfling(species)) findings.features.add('halfling-luck');
}

function usesLeft(actor: Actor, { system }: Item): number | undefined {
  if (!system.number('uses.max') && !system.text('uses.max').includes('@')) return undefined;
  const spent = system.number('uses.spent');
  if (spent === undefined) return system.number('uses.value');
  const most = actor.evaluate(system.text('uses.max')).bonus;
  return most > 0 ? most - spent : undefined;
}

function resources(actor: Actor): Record<string, number> {
  const { system, findings } = actor;
  const slots = sum(system.list('spells').map((level) => level.number('value') ?? 0));
  const potions = findings.potions(
    actor
      .itemsOfType('consumable')
      .filter(({ names }) => names.some(isHealingPotion))
      .map(({ name, system }) => ({ name, quantity: system.number('quantity') ?? 1 })),
  );
  const onItems = actor.itemsOfType('feat').flatMap((item) => {
    const feature = item.names.map(featureNamed).find(Boolean);
    return feature ? [[feature, usesLeft(actor, item)] as const] : [];
  });
  // Older sheets count Rage or Ki in three labelled boxes.
  const inBoxes = system
    .list('resources')
    .filter((box) => box.number('max'))
    .map((box) => [featureNamed(box.text('label')) ?? '', box.number('value') ?? 0] as const);
  return resourcesLeft(findings.features, [['slots', slots], ['potions', potions], ...onItems, ...inBoxes]);
}

function noteTheRest({ system, findings, changes, applied, items }: Actor): void {
  if (system.number('attributes.hp.temp')) findings.note('temporary hit points');
  if (system.number('attributes.movement.fly')) findings.note('its flying speed');
  for (const change of changes) {
    const isLeftOut = !applied.has(change) && COULD_MATTER.test(change.key);
    if (isLeftOut && !featureNamed(change.source)) findings.note(change.source);
  }
  const counted = new Set([...applied].map(({ itemId }) => itemId));
  for (const item of items.filter(({ type }) => type === 'equipment' || type === 'consumable')) {
    const isMagic = !['', 'common'].includes(item.system.text('rarity').toLowerCase());
    const isCounted = counted.has(item.id) || item.names.some(isHealingPotion) || item.system.is('armor.value');
    if (isMagic && !isCounted && (item.type === 'consumable' || isInUse(item))) findings.note(item.name);
  }
}
