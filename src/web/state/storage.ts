import { tell } from './notice.js';

let warned = false;

/** A browser may refuse storage, or have none left. */
export function withStorage<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    const fault = 'This browser is not saving your work. To keep it, copy a link or download the config, under Share.';
    if (!warned) tell({ fault });
    warned = true;
  }
}
