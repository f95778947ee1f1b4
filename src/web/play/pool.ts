import { fromBase64 } from '@exodus/bytes/base64.js';
import { gunzipSync } from 'fflate';
import { type Reply, resultsOf } from '../../engine/executor.js';
import type { Services } from './serve.js';

/** A new worker is slow until its code warms up, so one at stale work gets this long to finish before it is replaced. */
const PATIENCE_MILLISECONDS = 1000;

/** A place in the pool, whose worker is started when it is first needed, and again if it dies. */
interface Seat {
  worker?: Worker;
}

/** Some workers of one kind. */
export class Pool<Offered extends Services> {
  private readonly idle: Seat[];
  private readonly waiting: ((seat: Seat) => void)[] = [];
  private script?: string;

  constructor(
    /** Their bundle, gzipped and in base64. */
    private readonly packed: string,
    readonly size: number,
  ) {
    this.idle = Array.from({ length: size }, () => ({}));
  }

  /** Has the next free worker do something, unless `signal` has called it off by then. */
  async ask<Name extends keyof Offered>(
    service: Name,
    request: Parameters<Offered[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const seat = this.idle.pop() ?? (await new Promise<Seat>((resolve) => this.waiting.push(resolve)));
    try {
      signal?.throwIfAborted();
      const reply = await this.exchange<Awaited<ReturnType<Offered[Name]>>>(seat, [service, request], signal);
      signal?.throwIfAborted();
      return resultsOf(reply);
    } finally {
      const next = this.waiting.shift();
      if (next) next(seat);
      else this.idle.push(seat);
    }
  }

  private exchange<Answer>(seat: Seat, message: unknown, signal?: AbortSignal): Promise<Reply<Answer>> {
    this.script ??= URL.createObjectURL(new Blob([gunzipSync(fromBase64(this.packed))], { type: 'text/javascript' }));
    seat.worker ??= new Worker(this.script);
    const { worker } = seat;
    return new Promise((resolve) => {
      let patience: ReturnType<typeof setTimeout>;
      const settle = (reply: Reply<Answer>) => {
        clearTimeout(patience);
        signal?.removeEventListener('abort', losePatience);
        resolve(reply);
      };
      const dismiss = (why = 'it would not start.') => {
        worker.terminate();
        seat.worker = undefined;
        settle({ fault: `The browser stopped a worker: ${why}` });
      };
      const losePatience = () => {
        patience = setTimeout(dismiss, PATIENCE_MILLISECONDS);
      };
      signal?.addEventListener('abort', losePatience);
      worker.onmessage = ({ data }) => settle(data);
      worker.onerror = ({ message }) => dismiss(message);
      worker.postMessage(message);
    });
  }
}
