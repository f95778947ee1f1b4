// A step of the build, so that the schema that ships is always that of the code beside it.
import { writeFileSync } from 'node:fs';
import { builtins } from '../builtins.js';
import { configJsonSchema } from '../study/config-json-schema.js';
import { SCHEMA_FILE } from './init.js';

writeFileSync(SCHEMA_FILE, `${JSON.stringify(configJsonSchema(builtins), null, 2)}\n`);
