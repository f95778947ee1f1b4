// The library: the authoring API, and a call for each command.

export type { Checked, Claim } from './analysis/check.js';
export type { CompareOptions, Comparison } from './analysis/compare.js';
export type { CellDiff, Diff } from './analysis/diff.js';
export type { Estimate, Spread } from './analysis/estimates.js';
export type { Optimization, OptimizeOptions } from './analysis/optimize.js';
export { type CellResult, mainCell, mainCells, type Results, type StudyResult } from './analysis/results.js';
export type { Sensitivity, SensitivityOptions } from './analysis/sensitivity.js';
export type { TuneOptions, Tuning } from './analysis/tune.js';
export { OutrunError } from './base/errors.js';
export type { Progress } from './engine/engine.js';
export type { Replay } from './engine/replay.js';
export * from './kit.js';
export { type CheckOptions, check } from './node/check.js';
export { compare, type DecisionOptions, optimize, sensitivity, tune } from './node/decisions.js';
export { type DiffOptions, diff } from './node/diff.js';
export { type ListOptions, list } from './node/list.js';
export { type PartyOptions, readParty } from './node/party.js';
export { merge, type RedrawOptions, report } from './node/redraw.js';
export { type ReplayOptions, replay } from './node/replay.js';
export { type RunOptions, run } from './node/run.js';
export { type SheetOptions, type SheetPage, sheet } from './node/sheet.js';
export { tuneCompiler } from './node/v8-flags.js';
export type { ReadCharacter } from './party/complete.js';
export type { CharacterInput } from './party/schema.js';
export { standardParty } from './party/standard.js';
export { type Config, defineConfig, type StudyConfig } from './study/config.js';
export type { EncounterListing, Listing } from './study/listing.js';
