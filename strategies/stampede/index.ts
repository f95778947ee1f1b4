import alwaysDash from './always-dash.js';
import bestHandlerCalms from './best-handler-calms.js';
import dashAndSprint from './dash-and-sprint.js';
import everyoneCalms from './everyone-calms.js';
import rescueTheFallen from './rescue-the-fallen.js';
import standAndFight from './stand-and-fight.js';
import stepAside from './step-aside.js';
import veteran from './veteran.js';

export default [
  alwaysDash,
  dashAndSprint,
  everyoneCalms,
  bestHandlerCalms,
  rescueTheFallen,
  standAndFight,
  stepAside,
  veteran,
];
