import { dirname, isAbsolute, join } from 'node:path';
import { z } from 'zod';
import { LIMITS } from '../base/limits.js';
import { validate } from '../base/validate.js';
import { builtins } from '../builtins.js';
import { Engine, type EngineOptions } from '../engine/engine.js';
import type { Config } from '../study/config.js';
import { checkConfig, nameOf, type Overrides, resolveStudies } from '../study/resolve.js';
import type { Study } from '../study/study.js';
import { executorFor } from './executors.js';
import { findConfig, loadConfig } from './load-config.js';
import { suitCompilerTo } from './v8-flags.js';

/** A config, or its file's path. Without one, `sim.config.ts` in the current folder. */
export type ConfigSource = Config | string | undefined;

export interface SessionOptions extends Overrides, Pick<EngineOptions, 'signal' | 'onProgress'> {
  /** One a core, unless given. A config passed as an object with code of its own plays on this thread. */
  readonly workers?: number;
}

export interface Session {
  /** Never empty. */
  readonly studies: readonly Study[];
  /** Of all the config's studies, those left out too. */
  readonly names: readonly string[];
  readonly engine: Engine;
}

/** Loads and checks a config, reading any party files that it names. */
export async function loadStudies(source: ConfigSource, overrides: Overrides = {}) {
  const path = typeof source === 'object' ? undefined : (source ?? findConfig());
  // Paths in a config start from its folder, and those given as an override from the current one.
  const readParty = async (file: string) => {
    const fromConfig = path !== undefined && !isAbsolute(file) && ![overrides.party].flat().includes(file);
    return (await import('./party-files.js')).readPartyPath(fromConfig ? join(dirname(path), file) : file);
  };
  const surroundings = { builtins, source: path, readParty };
  const config = checkConfig(path === undefined ? source : await loadConfig(path), surroundings);
  return { path, config, studies: await resolveStudies(config, surroundings, overrides) };
}

/** Hands `work` the studies and an engine, and shuts the workers down however it ends. */
export async function withSession<T>(
  source: ConfigSource,
  options: SessionOptions,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const workers = validate(z.int().min(1).max(LIMITS.workers).optional(), options.workers, '--workers');
  const { path, config, studies } = await loadStudies(source, options);
  const executor = await executorFor(config, path, workers);
  try {
    return await work({
      studies,
      names: config.studies.map(nameOf),
      engine: new Engine(executor, { ...options, beforeTask: suitCompilerTo }),
    });
  } finally {
    await executor.close();
  }
}
