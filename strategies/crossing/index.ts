import alwaysGallop from './always-gallop.js';
import alwaysMounted from './always-mounted.js';
import alwaysStealth from './always-stealth.js';
import gallopAndCutThrough from './gallop-and-cut-through.js';
import scoutFirst from './scout-first.js';
import stealthThenCutThrough from './stealth-then-cut-through.js';
import steerAround from './steer-around.js';
import veteran from './veteran.js';

export default [
  alwaysGallop,
  alwaysMounted,
  alwaysStealth,
  gallopAndCutThrough,
  stealthThenCutThrough,
  steerAround,
  scoutFirst,
  veteran,
];
