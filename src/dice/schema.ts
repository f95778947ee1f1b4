import { z } from 'zod';
import { messageOf } from '../base/errors.js';
import { parseDice } from './expression.js';

/** A string that `parseDice` reads. A plain number is taken too, as YAML and spreadsheets give it. */
export const diceSchema = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().superRefine((text, context) => {
    try {
      parseDice(text);
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error) });
    }
  }),
);
