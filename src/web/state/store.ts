import { batch, computed, signal } from '@preact/signals';
import { sameValue } from '../../base/differences.js';
import { OutrunError } from '../../base/errors.js';
import { faultInWords } from '../words.js';
import { type Plan, planOf } from './plan.js';
import { checkWork, EXAMPLE, type Setup, type Work } from './work.js';

/** Work that has passed every check. The page never holds any other kind. */
interface Checked {
  readonly work: Work;
  readonly plan: Plan;
  readonly pinned?: Plan;
}

const MOST_UNDONE = 100;

const state = signal<Checked>({ work: EXAMPLE, plan: await planOf(EXAMPLE.setup, 'The example') });
const past = signal<readonly Checked[]>([]);
let lastGesture: unknown;

export const work = computed(() => state.value.work);
export const plan = computed(() => state.value.plan);
export const pinnedPlan = computed(() => state.value.pinned);
export const canUndo = computed(() => past.value.length > 0);

export async function check(input: unknown, source: string): Promise<Checked> {
  const work = checkWork(input, source);
  // A plan that is kept is not played again.
  const planFor = (setup: Setup, before?: Plan) =>
    before && sameValue(before.setup, setup) ? before : planOf(setup, source);
  return {
    work,
    plan: await planFor(work.setup, plan.value),
    pinned: work.pinned && (await planFor(work.pinned, pinnedPlan.value)),
  };
}

/** Puts other work on the page, with nothing to undo. */
export function show(checked: Checked): void {
  batch(() => {
    state.value = checked;
    past.value = [];
  });
  lastGesture = undefined;
}

/**
 * Changes the work, or leaves it and says what is wrong with the change.
 * Changes in a row with one `gesture`, such as the keys typed in a field, are undone together.
 */
export async function edit(change: (work: Work) => Work, gesture: unknown = {}): Promise<string | undefined> {
  try {
    const next = await check(change(work.value), 'The set-up');
    if (sameValue(next.work, work.value)) return;
    batch(() => {
      if (gesture !== lastGesture) past.value = [...past.value.slice(1 - MOST_UNDONE), state.value];
      state.value = next;
    });
    lastGesture = gesture;
  } catch (error) {
    if (error instanceof OutrunError) return faultInWords(error.message);
    throw error;
  }
}

export function undo(): void {
  batch(() => {
    state.value = past.value.at(-1) ?? state.value;
    past.value = past.value.slice(0, -1);
  });
  lastGesture = undefined;
}
