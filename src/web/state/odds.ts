import { computed } from '@preact/signals';
import { followOdds } from '../play/odds.js';
import { pinnedPlan, plan } from './store.js';

export const live = followOdds(plan);
export const pinned = followOdds(pinnedPlan);

const current = computed(() => (live.odds.value?.plan === plan.value ? live.odds.value : undefined));

/** The finished results of the set-up on the page, and of no earlier one. */
export const results = computed(() => current.value?.results);

/** The number of the chosen strategy's worst trial, once all of its trials are played. */
export const worstTrial = computed(() => {
  const tally = current.value?.chosen.tally;
  return tally?.trials === plan.value.study.trials ? tally.worst.trial : undefined;
});
