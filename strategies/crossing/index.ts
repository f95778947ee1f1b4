import alwaysGallop from './always-gallop.js';
import alwaysMounted from './always-mounted.js';
import alwaysStealth from './always-stealth.js';
import gallopAndCutThrough from './gallop-and-cut-through.js';
import stealthThenCutThrough from './stealth-then-cut-through.js';
import steerAround from './steer-around.js';

export default [alwaysGallop, alwaysMounted, alwaysStealth, gallopAndCutThrough, stealthThenCutThrough, steerAround];
