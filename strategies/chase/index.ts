import alwaysDash from './always-dash.js';
import dashWhileFresh from './dash-while-fresh.js';
import neverDash from './never-dash.js';

export default [alwaysDash, dashWhileFresh, neverDash];
