import { findNamed, OutrunError, unknownName } from '../base/errors.js';
import { isRecord } from '../base/objects.js';
import { validate } from '../base/validate.js';
import { HABITS_SUFFIX, type Strategy, withHabits } from '../encounters/strategy.js';
import { strategiesFor } from './catalogue.js';
import { asyncMember } from './check-encounter.js';
import { isStrategy, tunedStrategySchema } from './config.js';
import type { StrategyChoice, Study } from './study.js';

type Context = Pick<Study, 'encounter' | 'catalogue'>;

/** What an entry of a study's `strategies` stands for: a name, a strategy, or a name with parameters. */
export function chooseStrategy(context: Context, entry: unknown, place: string): StrategyChoice {
  if (isStrategy(entry)) return choiceOf(checked(entry, context, place), entry.name);
  if (typeof entry === 'string') return choiceByName(context, entry, place);
  if (!isRecord(entry) || !('strategy' in entry)) {
    throw new OutrunError(`${place}: must be a strategy's name, or what \`defineStrategy\` returns.`);
  }
  const { strategy, params, name = strategy } = validate(tunedStrategySchema, entry, place);
  return { ...withParams(choiceByName(context, strategy, place), params, `${place}.params`), name };
}

/** One of the study's strategies, or any other that its encounter has. */
export const strategyNamed = (study: Study, name: string, place = '--strategy'): StrategyChoice =>
  study.strategies.find((strategy) => strategy.name === name) ?? choiceByName(study, name, place);

/** The typical strategy, or the study's first if it does not list that one. */
export const typicalStrategy = ({ strategies, typical }: Study): StrategyChoice =>
  strategies.find(({ name }) => name === typical) ?? strategies[0];

function withParams(choice: StrategyChoice, params: Record<string, number>, place: string): StrategyChoice {
  for (const [name, value] of Object.entries(params)) {
    if (!Object.hasOwn(choice.declared, name)) {
      throw new OutrunError(`${place}: ${unknownName('parameter', name, Object.keys(choice.declared))}`);
    }
    const { min, max } = choice.declared[name];
    if (value < min || value > max) throw new OutrunError(`${place}.${name}: must be ${min} to ${max}, not ${value}.`);
  }
  return { ...choice, params: { ...choice.params, ...params } };
}

function choiceByName(context: Context, name: string, place: string): StrategyChoice {
  const { catalogue, encounter } = context;
  const strategies = strategiesFor(catalogue, encounter.name);
  const addsHabits = name.endsWith(HABITS_SUFFIX) && !strategies.some((strategy) => strategy.name === name);
  const base = addsHabits ? name.slice(0, -HABITS_SUFFIX.length) : name;
  const strategy = findNamed(strategies, base, `${encounter.name} strategy`, place);
  return choiceOf(addsHabits ? withHabits(strategy) : strategy, base);
}

function choiceOf({ name, summary = '', habits = false, params = {} }: Strategy, plays: string): StrategyChoice {
  const defaults = Object.entries(params).map(([key, parameter]) => [key, parameter.default]);
  return { name, summary, plays, habits, declared: params, params: Object.fromEntries(defaults) };
}

function checked(strategy: Strategy, { encounter }: Context, place: string): Strategy {
  const refuse = (fault: string) => new OutrunError(`${place}: the strategy "${strategy.name}" ${fault}`);
  if (strategy.encounter.name !== encounter.name) {
    throw refuse(`is for ${strategy.encounter.name}, not ${encounter.name}. Move it to a study of that encounter.`);
  }
  const missing = encounter.decisions.find((decision) => typeof Reflect.get(strategy, decision) !== 'function');
  if (missing) throw refuse(`needs a function \`${missing}\`.`);
  const waits = asyncMember(strategy);
  if (waits) throw refuse(`must answer at once. Take \`async\` off \`${waits}\`.`);
  for (const [name, { min, max, default: value, step = 1 }] of Object.entries(strategy.params ?? {})) {
    if (!(min <= value && value <= max && step > 0)) {
      throw refuse(`needs a \`default\` from \`min\` to \`max\`, and a positive \`step\`, for its parameter ${name}.`);
    }
  }
  return strategy;
}
