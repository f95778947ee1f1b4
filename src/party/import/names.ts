import { FEATURES } from '../../dnd/features.js';
import { className } from '../class-levels.js';

export const ABILITY_NAMES = {
  str: 'strength',
  dex: 'dexterity',
  con: 'constitution',
  int: 'intelligence',
  wis: 'wisdom',
  cha: 'charisma',
};

/** 'Land’s Stride' gives 'lands-stride'. */
export const slug = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join('-');

/** A name without its asides: 'Bless (Legacy)' gives 'bless'. */
export const bareSlug = (name: string): string => slug(name.slice(0, 200).replace(/[([][^)\]]*[)\]]/g, ''));

/** Turns each name's space-separated aliases into a look-up from alias to name. */
const byAlias = (aliases: Readonly<Record<string, string>>): ReadonlyMap<string, string> =>
  new Map(Object.entries(aliases).flatMap(([name, list]) => [name, ...list.split(' ')].map((alias) => [alias, name])));

/** Other English names, then Italian, German, French, Spanish and Portuguese ones. */
const FEATURE_ALIASES = byAlias({
  evasion: 'elusione entrinnen esquive-totale evasao',
  'danger-sense': 'percezione-del-pericolo gefahrengespur sens-du-danger sentir-el-peligro sentido-de-perigo',
  'halfling-luck': 'halfling-lucky halblingsgluck',
  'jack-of-all-trades': 'factotum alleskonner touche-a-tout aprendiz-de-mucho',
  'reliable-talent': 'dote-affidabile talento-affidabile verlassliches-talent savoir-faire talento-confiavel',
  'aura-of-protection': 'aura-di-protezione aura-des-schutzes aura-de-protection aura-de-proteccion aura-de-protecao',
  'lands-stride': 'andatura-sul-territorio foulee-tellurique',
  'find-familiar': 'trova-famiglio vertrauten-finden appel-de-familier encontrar-familiar convocar-familiar',
  rage: 'ira kampfrausch furia',
  'cunning-action': 'azione-scaltra raffinierte-aktion ruse accion-astuta acao-ardilosa',
  'step-of-the-wind': 'ki ki-points monks-focus focus-points passo-del-vento paso-del-viento passo-do-vento',
  'expeditious-retreat': 'ritirata-rapida rascher-ruckzug repli-expeditif retirada-expeditiva recuo-acelerado',
  longstrider: 'passo-veloce lange-schritte grande-foulee zancada-prodigiosa passos-longos',
  bless: 'benedizione segnen benediction bendicion bencao',
  guidance: 'guida gottliche-fuhrung assistance guia orientacao',
  'bardic-inspiration': 'ispirazione-bardica bardische-inspiration inspiration-bardique inspiracion-bardica',
  lucky: 'luck-points fortunato chanceux afortunado sortudo',
  'speak-with-animals':
    'parlare-con-gli-animali mit-tieren-sprechen communication-avec-les-animaux hablar-con-los-animales falar-com-animais',
  'healing-word': 'parola-guaritrice heilendes-wort mot-de-guerison palabra-de-curacion palavra-curativa',
  'cure-wounds': 'cura-ferite wunden-heilen soins curar-heridas curar-ferimentos',
  'second-wind': 'recuperare-energie durchschnaufen second-souffle tomar-aliento retomar-o-folego',
  'potion-of-healing':
    'healing-potion pozione-di-guarigione heiltrank potion-de-soins pocion-de-curacion pocao-de-cura',
});

const CLASS_ALIASES = byAlias({
  barbarian: 'barb barbaro barbar barbare',
  bard: 'bardo barde',
  cleric: 'chierico kleriker clerc clerigo',
  druid: 'druido druide druida',
  fighter: 'ftr guerriero kampfer guerrier guerrero guerreiro',
  monk: 'monaco monch moine monje monge',
  paladin: 'pal pally paladino',
  ranger: 'rgr waldlaufer rodeur explorador patrulheiro',
  rogue: 'rog ladro schurke roublard picaro ladino',
  sorcerer: 'sorc stregone zauberer ensorceleur hechicero feiticeiro',
  warlock: 'hexenmeister occultiste brujo bruxo',
  wizard: 'wiz mago magier magicien',
});

/** The feature of Outrun's that a sheet calls `name`. Whole names match: Mass Healing Word is not Healing Word. */
export function featureNamed(name: string): string | undefined {
  const bare = bareSlug(name.replace(/^(ki|feat|feature):/i, ''));
  return FEATURE_ALIASES.get(bare) ?? FEATURES.find((feature) => feature.name === bare)?.name;
}

export const classNamed = (name: string): string => CLASS_ALIASES.get(bareSlug(name)) ?? className(name);

export const isHalfling = (species: string): boolean => /halfling|halbling|halfelin|mediano/i.test(species);

/** Any strength of it: Potion of Greater Healing, or Potion of Healing (Superior). */
export const isHealingPotion = (name: string): boolean =>
  featureNamed(name.replace(/\b(greater|superior|supreme)\b/i, '')) === 'potion-of-healing';

const wordList = (words: string) => new RegExp(`^(${words.trim().split(/\s+/).join('|')})$`);

/** Traits that are already in a sheet's numbers, or that have no bearing on an escape. */
export const NEEDS_NO_MODEL = wordList(`
  .*ability-score.* .*proficienc.* .*languages? .*-traits .*-subclass .*-spells .*darkvision age alignment size speed
  creature-type skills feat equipment hit-points expertise spellcasting pact-magic ritual-.* fighting-style.*
  unarmored-defense unarmored-movement fast-movement martial-arts extra-attack multiattack tough resilient skilled
  dwarven-toughness draconic-resilience thieves-cant druidic trance luck primal-path bard-college divine-domain
  druid-circle martial-archetype monastic-tradition sacred-oath ranger-archetype roguish-archetype sorcerous-origin
  otherworldly-patron arcane-tradition martial-versatility song-of-rest arcane-recovery font-of-inspiration
  attack dash disengage dodge help hide influence magic ready search study utilize`);

/** Spells that move, hide, shield or heal a party, or that stop a pursuer. */
export const ESCAPE_SPELLS = wordList(`
  aid animal-friendship barkskin beacon-of-hope blink blur calm-emotions conjure-.* darkness death-ward dimension-door
  enhance-ability entangle .*steed fear feather-fall fly fog-cloud freedom-of-movement gaseous-form goodberry grease
  haste .*heal.* heroism hold-.* hypnotic-pattern .*invisibility jump .*restoration mage-armor mass-cure-wounds
  mirror-image misty-step pass-without-trace plant-growth polymorph resistance revivify sanctuary shield
  shield-of-faith silvery-barbs sleep sleet-storm slow spare-the-dying spider-climb spike-growth stoneskin teleport
  thunder-step wall-of-.* warding-bond web zephyr-strike`);
