import { recordOf, sum } from '../../base/objects.js';
import { ABILITIES, modifier, SAVES, type Save, SKILL_ABILITY, SKILLS, type Skill } from '../../dnd/character.js';
import type { Json } from '../import/json.js';
import { ABILITY_NAMES, featureNamed, isHalfling, isHealingPotion } from '../import/names.js';
import { bestAttack, resourcesLeft } from '../import/sheet.js';
import { spellSlots } from '../preset.js';
import type { CharacterInput } from '../schema.js';
import { attacksOf, spellModifier, spellsOf } from './attacks.js';
import { armourClass, maximumHp, walkingSpeed } from './body.js';
import { abilityId, isInUse, Sheet } from './sheet.js';

const SKILL_KEYS: Record<Skill, { id: number; subType: string }> = {
  animalHandling: { id: 11, subType: 'animal-handling' },
  athletics: { id: 2, subType: 'athletics' },
  acrobatics: { id: 3, subType: 'acrobatics' },
  perception: { id: 14, subType: 'perception' },
  stealth: { id: 5, subType: 'stealth' },
};
/** How many times the proficiency bonus counts, for each hand-set level from 1. */
const TRAINING = [0, 0.5, 1, 2];
const EXHAUSTION = 4;

/** The character in a D&D Beyond file, with or without its wrapper. */
export const beyondCharacterIn = (json: Json): Json | undefined =>
  [json, json.at('data'), json.at('character')].find(
    (root) => root.has('stats.0.id') && root.has('classes') && root.has('modifiers'),
  );

/** The numbers that a D&D Beyond sheet shows. */
export function readBeyondCharacter(json: Json): CharacterInput {
  const sheet = new Sheet(json);
  const { findings } = sheet;
  const hp = maximumHp(sheet);
  const exhaustion = json.list('conditions').find((condition) => condition.number('id') === EXHAUSTION);
  findFeatures(sheet);
  noteTheRest(sheet);
  return {
    name: json.text('name') || undefined,
    class: sheet.classes.map(({ name, level }) => ({ name, level })),
    species: json.text('race.fullName', 'race.baseName') || undefined,
    hp,
    currentHp: findings.startingHp(hp - (json.number('removedHitPoints') ?? 0), hp),
    ac: armourClass(sheet),
    speed: walkingSpeed(sheet),
    ...bestAttack(attacksOf(sheet)),
    spellModifier: spellModifier(sheet),
    abilities: sheet.scores,
    saves: recordOf(SAVES, (save) => saveBonus(sheet, save)),
    savesIncludeAura: sheet.find('bonus', 'saving-throws').some(({ statId }) => statId === abilityId('cha')),
    skills: recordOf(SKILLS, (skill) => skillBonus(sheet, skill)),
    proficiencies: SKILLS.filter((skill) => skillTraining(sheet, skill) >= 1),
    resources: resources(sheet),
    features: [...findings.features],
    exhaustion: findings.startingExhaustion(exhaustion?.number('level')),
    notModelled: findings.notModelled(),
  };
}

const handSet = (level?: number): number | undefined => TRAINING[(level ?? 0) - 1];

function saveBonus(sheet: Sheet, save: Save): number {
  const id = abilityId(save);
  const kinds = ['saving-throws', `${ABILITY_NAMES[save]}-saving-throws`];
  const times = handSet(sheet.edit('saveTraining', id)) ?? Number(sheet.has('proficiency', ...kinds));
  // The aura is worth at least 1, whatever the paladin's Charisma.
  const bonuses = sheet
    .find('bonus', ...kinds)
    .map((found) => (found.statId ? Math.max(1, sheet.worth(found)) : found.value));
  const total = modifier(sheet.scores[save]) + Math.floor(times * sheet.proficiency) + sum(bonuses);
  return sheet.edit('saveOverride', id) ?? total + (sheet.edit('saveBonus', id) ?? 0);
}

function skillTraining(sheet: Sheet, skill: Skill): number {
  const { id, subType } = SKILL_KEYS[skill];
  const isExpert = sheet.has('expertise', subType) || sheet.has('twice-proficiency', subType);
  return handSet(sheet.edit('skillTraining', id)) ?? (isExpert ? 2 : Number(sheet.has('proficiency', subType)));
}

function skillBonus(sheet: Sheet, skill: Skill): number {
  const { id, subType } = SKILL_KEYS[skill];
  const ability = ABILITIES[(sheet.edit('skillAbility', id) ?? 0) - 1] ?? SKILL_ABILITY[skill];
  const kinds = [subType, 'ability-checks', `${ABILITY_NAMES[ability]}-ability-checks`];
  const trained = Math.max(
    Math.floor(skillTraining(sheet, skill) * sheet.proficiency),
    sheet.has('half-proficiency', ...kinds) ? Math.floor(sheet.proficiency / 2) : 0,
    sheet.has('half-proficiency-round-up', ...kinds) ? Math.ceil(sheet.proficiency / 2) : 0,
  );
  const total = modifier(sheet.scores[ability]) + trained + sheet.bonus(...kinds);
  return sheet.edit('skillOverride', id) ?? total + (sheet.edit('skillBonus', id) ?? 0);
}

const nameOf = (entry: Json) => entry.text('definition.name');

function findFeatures(sheet: Sheet): void {
  const { json, findings } = sheet;
  // As a species' trait, "Lucky" is the halfling's and not the feat.
  for (const name of json.list('race.racialTraits').map(nameOf))
    findings.trait(/^Lucky?$/.test(name) ? 'halfling-luck' : name);
  if (isHalfling(json.text('race.fullName'))) findings.features.add('halfling-luck');
  const ofClasses = sheet.classes.flatMap((taken) => sheet.classFeatures(taken));
  for (const entry of [...ofClasses, ...json.list('feats')]) findings.trait(nameOf(entry));
  for (const { spell } of spellsOf(sheet)) findings.spell(nameOf(spell));
}

function slotsLeft({ json, classes }: Sheet): number {
  // The file's own tables cover the casters that no preset does, such as the eldritch knight.
  const tables = classes
    .filter((taken) => taken.json.is('definition.canCastSpells') || taken.json.is('subclassDefinition.canCastSpells'))
    .map((taken) => taken.json.list(`definition.spellRules.levelSpellSlots.${taken.level}`))
    .map((slots) => sum(slots.map((count) => Number(count.toText()) || 0)));
  const used = [...json.list('spellSlots'), ...json.list('pactMagic')].map((level) => level.number('used') ?? 0);
  return tables.reduce((a, b) => Math.max(a, b), spellSlots(classes)) - sum(used);
}

function usesLeft(sheet: Sheet, uses: Json): number | undefined {
  const most =
    (uses.number('maxUses') ?? 0) +
    sheet.abilityModifier(uses.number('statModifierUsesId')) +
    (uses.is('useProficiencyBonus') ? sheet.proficiency : 0);
  return most > 0 ? most - (uses.number('numberUsed') ?? 0) : undefined;
}

function resources(sheet: Sheet): Record<string, number> {
  const { json, findings } = sheet;
  const potions = findings.potions(
    json
      .list('inventory')
      .map((item) => ({ name: nameOf(item), quantity: item.number('quantity') ?? 1 }))
      .filter(({ name }) => isHealingPotion(name)),
  );
  const counted = json
    .list('actions')
    .flatMap((group) => group.toList())
    .map((action) => [featureNamed(action.text('name')) ?? '', usesLeft(sheet, action.at('limitedUse'))] as const);
  return resourcesLeft(findings.features, [['slots', slotsLeft(sheet)], ['potions', potions], ...counted]);
}

function noteTheRest({ json, findings }: Sheet): void {
  if (json.number('temporaryHitPoints')) findings.note('temporary hit points');
  if (json.number('race.weightSpeeds.normal.fly')) findings.note('its flying speed');
  if (json.list('conditions').some((condition) => condition.number('id') !== EXHAUSTION))
    findings.note('its conditions');
  for (const item of json.list('inventory')) {
    const isAtHand = isInUse(item) || item.is('definition.isConsumable');
    const granted = item.list('definition.grantedModifiers');
    const isCounted =
      granted.length > 0 && granted.every((entry) => entry.text('type') === 'bonus' && entry.has('value'));
    if (item.is('definition.magic') && isAtHand && !isCounted && !isHealingPotion(nameOf(item)))
      findings.note(nameOf(item));
  }
  for (const item of json.list('customItems')) findings.note(item.text('name'));
}
