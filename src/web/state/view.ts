import { effect, signal } from '@preact/signals';

/** Which step is open. The tab's history entry holds it, so a reload comes back to it. */
export const stepIndex = signal<number>(history.state?.step ?? 0);

effect(() => history.replaceState({ step: stepIndex.value }, ''));
