// Tools for testing encounters, strategies and features.

export { type ConformanceCheck, type ConformanceOptions, conformance, type Nonconformity } from './conformance.js';
export { playScripted, type Scripts } from './play-scripted.js';
export { type Script, ScriptedStream } from './scripted-dice.js';
