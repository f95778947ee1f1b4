import alwaysDash from './always-dash.js';
import dashAndSprint from './dash-and-sprint.js';
import everyoneCalms from './everyone-calms.js';
import stepAside from './step-aside.js';

export default [alwaysDash, dashAndSprint, everyoneCalms, stepAside];
