// Tools for testing encounters, strategies and features.

export { playScripted, type Scripts } from './play-scripted.js';
export { type Script, ScriptedStream } from './scripted-dice.js';
