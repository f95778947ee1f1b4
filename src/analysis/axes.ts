import { OutrunError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { describeNumber, type SettingInfo } from '../encounters/describe-settings.js';
import { checkAxis, mainValue, pathOf, RULES } from '../study/cells.js';
import type { Study } from '../study/study.js';

/** Evenly spaced values, from `from` up to `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
  /** The setting's own step, unless given. */
  readonly step?: number;
}

/** An axis that holds a number. */
export interface NumericAxis extends Pick<SettingInfo, 'description' | 'min' | 'max' | 'sensible' | 'unit'> {
  readonly name: string;
  readonly step: number;
  /** At the study's main point; null if the setting is left out there. */
  readonly current: number | null;
}

const OWN_AXES: Readonly<Record<string, Pick<SettingInfo, 'description' | 'sensible' | 'step'>>> = {
  dcShift: { description: 'Added to every DC.', sensible: [-10, 10] },
  size: { description: 'How many PCs there are.', sensible: [1, 10] },
  level: { description: "The party's level.", sensible: [1, 20] },
};

/** For a setting that declares no sensible range. */
const STEPS_EACH_WAY = 10;

/** Drops the error that adding fractions leaves: 0.1 + 0.2 is 0.3. */
export const tidy = (value: number): number => Number(value.toPrecision(12));

/** The axis `name`, if it holds a number. */
export function numericAxis(study: Study, name: string): NumericAxis | undefined {
  const info = name.startsWith(RULES) ? describeNumber(study.encounter.settings, pathOf(name)) : OWN_AXES[name];
  const value = mainValue(study, name);
  return info && { ...info, name, step: info.step ?? 1, current: typeof value === 'number' ? value : null };
}

/** The axis that a user named, with or without its `rules.`, or an error at `place`. */
export function axisNamed(study: Study, typed: string, place: string): NumericAxis {
  const dotted = typed.replace(/\[(\d+)\]/g, '.$1');
  const isSetting = Object.hasOwn(Object(study.rules), dotted.split('.')[0]) && !Object.hasOwn(OWN_AXES, dotted);
  const name = isSetting ? RULES + dotted : dotted;
  checkAxis(study, name, place);
  const axis = numericAxis(study, name);
  if (axis) return axis;
  throw new OutrunError(`${place}: ${name} is not a number. Name a numeric setting, or sweep this one with \`run\`.`);
}

export function valuesIn({ from, to, step = 1 }: Range, place: string): number[] {
  const count = Math.floor(tidy((to - from) / step)) + 1;
  if (count <= LIMITS.tunedValues) return Array.from({ length: count }, (_, i) => tidy(from + tidy(i * step)));
  const fix = 'Give a narrower range or a longer step, such as --range 10..100 --step 10.';
  throw new OutrunError(`${place}: ${from} to ${to} is ${count} values: the limit is ${LIMITS.tunedValues}. ${fix}`);
}

/** The range that the axis declares, or one about its present value. */
export function sensibleRange({ name, sensible, current, step, min, max }: NumericAxis): Range {
  const isSensible = sensible && (current === null || (sensible[0] <= current && current <= sensible[1]));
  if (isSensible) return { from: sensible[0], to: sensible[1] };
  if (current === null)
    throw new OutrunError(`--vary: ${name} has no value to start from. Give --range, such as 5..20.`);
  const steps = (room: number) => step * Math.min(STEPS_EACH_WAY, Math.floor(room / step));
  const around = [current - steps(current - (min ?? -Infinity)), current + steps((max ?? Infinity) - current)];
  const ends = [...around, ...(sensible ?? [])];
  return { from: Math.min(...ends), to: Math.max(...ends) };
}

/** What `make` gives, or the message with which the rules refuse it. */
export function unlessRefused<T extends object>(make: () => T): T | string {
  try {
    return make();
  } catch (error) {
    if (error instanceof OutrunError) return error.message;
    throw error;
  }
}
