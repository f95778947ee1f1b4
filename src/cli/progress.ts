import { formatCount } from '../base/words.js';
import type { Progress } from '../engine/engine.js';
import type { SessionOptions } from '../node/session.js';
import type { Flags } from './flags.js';

/** Runs a library call behind a progress bar on stderr. Ctrl-C cancels it at the next safe point. */
export async function withProgress<T>(flags: Flags, work: (options: Flags & SessionOptions) => Promise<T>): Promise<T> {
  const { SingleBar, Format } = (await import('cli-progress')).default;
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {value} of {total} trials  {eta_formatted} left',
    formatValue: (value, _options, type) => (type === 'value' || type === 'total' ? formatCount(value) : String(value)),
    // Until it has a rate, the bar gives its estimate as a word.
    formatTime: (time, options, step) => (Number.isFinite(time) ? Format.TimeFormat(time, options, step) : '?'),
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    etaBuffer: 50,
  });
  // A log is spared the bar of a short run.
  const showFrom = performance.now() + (process.stderr.isTTY ? 0 : 2000);
  const onProgress = ({ played, asked }: Progress) => {
    if (!bar.isActive && performance.now() >= showFrom) bar.start(asked, played);
    bar.setTotal(asked);
    bar.update(played);
  };
  const cancel = new AbortController();
  const interrupt = () => cancel.abort();
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await work({ ...flags, out: flags.json ? undefined : flags.out, onProgress, signal: cancel.signal });
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    bar.stop();
  }
}
