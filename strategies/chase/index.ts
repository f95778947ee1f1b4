import alwaysDash from './always-dash.js';
import coverTheSlowest from './cover-the-slowest.js';
import dashWhileFresh from './dash-while-fresh.js';
import fightThemOff from './fight-them-off.js';
import neverDash from './never-dash.js';
import takeTheSafestBranch from './take-the-safest-branch.js';
import veteran from './veteran.js';

export default [alwaysDash, dashWhileFresh, neverDash, fightThemOff, coverTheSlowest, takeTheSafestBranch, veteran];
