import { OutrunError } from '../base/errors.js';
import { mergeTallies } from '../engine/tally.js';
import { type CellResult, mainCell, type Results, resultOf, type StudyResult } from './results.js';

/** Results, and what messages call them: the file that they came from. */
export interface NamedResults {
  readonly name: string;
  readonly results: Results;
}

/** The results of one machine, from all the shards of a run, in any order. */
export function mergeShards(shards: readonly NamedResults[]): Results {
  checkShards(shards);
  const [{ format, seed, studies }] = shards.map(({ results }) => results);
  return { format, seed, studies: studies.map((_, i) => mergeStudy(shards.map(({ results }) => results.studies[i]))) };
}

function checkShards(shards: readonly NamedResults[]): void {
  const labelled = shards.map(({ name, results: { shard } }) => {
    if (!shard) throw new OutrunError(`${name} holds whole results, not a shard. Give the files of \`run --shard\`.`);
    return { name, ...shard };
  });
  const [first] = labelled;
  if (!first) throw new OutrunError('There are no shards to merge.');
  const seen = new Map<number, string>();
  for (const { name, index, count, run } of labelled) {
    if (count !== first.count) {
      throw new OutrunError(`${name} is shard ${index}/${count}, but ${first.name} is ${first.index}/${first.count}.`);
    }
    if (run !== first.run) {
      throw new OutrunError(
        `${name} and ${first.name} are from different runs. Use one config, seed and set of flags.`,
      );
    }
    if (seen.has(index)) throw new OutrunError(`Shard ${index}/${count} is repeated: ${seen.get(index)} and ${name}.`);
    seen.set(index, name);
  }
  const missing = Array.from({ length: first.count }, (_, i) => i + 1).filter((index) => !seen.has(index));
  if (missing.length > 0) {
    const names = missing.map((index) => `${index}/${first.count}`).join(', ');
    throw new OutrunError(`Missing ${missing.length > 1 ? 'shards' : 'shard'} ${names}. Run and add each.`);
  }
}

function mergeStudy(parts: readonly StudyResult[]): StudyResult {
  const merge = (list: (study: StudyResult) => readonly CellResult[]) =>
    list(parts[0]).map(({ strategy, params }, i) =>
      resultOf(strategy, params, parts.map((part) => list(part)[i].tally).reduce(mergeTallies)),
    );
  const study = {
    ...parts[0],
    cells: merge(({ cells }) => cells),
    offSweep: merge(({ offSweep }) => offSweep),
    absences: merge(({ absences }) => absences),
  };
  const told = parts.map(({ replays }) => replays);
  const typical = told.find((replays) => replays.typical)?.typical;
  const worst = told.find((replays) => replays.worst?.trial === mainCell(study).tally.worst.trial)?.worst;
  return { ...study, replays: { typical, worst } };
}
