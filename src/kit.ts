// The authoring API: all that a strategy, a feature or an encounter imports.

export { z } from 'zod';
export { IllegalMove } from './base/errors.js';
export type { Dice } from './dice/dice.js';
export { defineRoll, type Roll } from './dice/roll.js';
export { damage, total } from './dice/total.js';
export { type Character, levelsIn, modifier, proficiencyBonus, type Skill } from './dnd/character.js';
export type { Creature } from './dnd/creature.js';
export { d20Test, passed, plainTest, rollTest, testResult, totalOf } from './dnd/d20.js';
export type { Use } from './dnd/effects.js';
export { defineFeature, type Feature } from './dnd/feature.js';
export { BonusDashes, Buffs, Healing, type Needs, perView } from './dnd/habits/index.js';
export type { PcView } from './dnd/pc-view.js';
export { DamageSource } from './dnd/scene.js';
export { chase } from './encounters/chase/index.js';
export {
  attack,
  type ChaseAction,
  grapple,
  help,
  type Routine as ChaseRoutine,
  shove,
} from './encounters/chase/moves.js';
export type { Area } from './encounters/chase/route.js';
export type { ChasePc, Pursuer } from './encounters/chase/runner-views.js';
export type { ChaseRules } from './encounters/chase/settings.js';
export type { ChaseView } from './encounters/chase/view.js';
export { crossing } from './encounters/crossing/index.js';
export type { Sighting } from './encounters/crossing/lookout.js';
export {
  breakOut,
  cutThrough,
  EAST,
  gallop,
  type Heading,
  heading,
  type Move,
  mounted,
  NORTH,
  type Plan,
  type Point,
  SOUTH,
  type Stance,
  scout,
  sendOwl,
  stealth,
  towards,
  WEST,
} from './encounters/crossing/moves.js';
export type { CrossingRules } from './encounters/crossing/settings.js';
export { standardStance } from './encounters/crossing/stances.js';
export type { CrossingView } from './encounters/crossing/view.js';
export {
  defineEncounter,
  type Encounter,
  type GmSheet,
  type Reading,
  type RulesOf,
  type Setup,
} from './encounters/encounter.js';
export type { Frame, Picture, Shape } from './encounters/picture.js';
export { commonSettings, setting } from './encounters/settings.js';
export { stampede } from './encounters/stampede/index.js';
export type { StampedeRules } from './encounters/stampede/settings.js';
export { CARRY_ON, type StampedeAction, type StampedePc, type StampedeView } from './encounters/stampede/view.js';
export { defineStrategy, type Mind, type Strategy, withHabits } from './encounters/strategy.js';
export type { Trial } from './encounters/trial.js';
