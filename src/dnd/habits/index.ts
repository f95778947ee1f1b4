export { BonusDashes } from './bonus-dashes.js';
export { Buffs, type Needs } from './buffs.js';
export { Healing } from './healing.js';
export type { Turn } from './means.js';
export { perView } from './per-view.js';
