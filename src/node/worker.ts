import { workerData } from 'piscina';
import { builtins } from '../builtins.js';
import { type Reply, replyWith } from '../engine/executor.js';
import { playTask, type Task } from '../engine/task.js';
import { catalogueOf } from '../study/catalogue.js';
import type { Config } from '../study/config.js';
import { keepConsoleOffStdout } from './inform.js';
import { loadConfig } from './load-config.js';
import { playWatchedTask } from './watchdog.js';

export interface WorkerData {
  /** Given if the config has code of its own. */
  readonly configPath?: string;
}

keepConsoleOffStdout();

const { configPath }: WorkerData = workerData;
const config = configPath === undefined ? undefined : ((await loadConfig(configPath)) as Config);

export default (task: Task): Reply =>
  replyWith(() =>
    config
      ? playWatchedTask(task, (study) => catalogueOf(config, config.studies[study], builtins))
      : playTask(task, () => builtins),
  );
