import { axisLabel } from '../report/format.js';

/** For the main settings whose paths read badly. */
const LABELS = new Map([
  ['battles.rows', 'Rows of battles'],
  ['battles.columns', 'Battles in a row'],
  ['pursuit.caughtAt', 'Pursuit limit'],
  ['engulfed.breakFreeDc', 'Break Free DC'],
]);

/** A setting's path or a strategy's name as a label: 'engulfed.saveDc' is 'Engulfed save DC'. */
export const labelOf = (name: string): string =>
  LABELS.get(name) ?? axisLabel(name.replaceAll('-', ' ').replace(/\[(\d+)\]/g, '.$1'));

/** A message about the set-up, with each place named as the page's forms name it. */
export const faultInWords = (message: string): string =>
  message.replace(
    /^The set-up: (?:studies\[0\]|setup|target)[.:] ?(?:rules\.|choices\.|party\[\d+\]\.)?([\w.[\]-]+):/gm,
    (_, path) => `${labelOf(path.replace('battles.positions', 'battle'))}:`,
  );

/** A setting's description, with the settings that it mentions named as the forms name them. */
export const descriptionInWords = (description = ''): string =>
  description.replace(/`([\w.]+)`/g, (_, name) => `“${labelOf(name)}”`);
