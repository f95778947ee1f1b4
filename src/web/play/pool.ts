import { fromBase64 } from '@exodus/bytes/base64.js';
import { gunzipSync } from 'fflate';
import { type Reply, resultsOf } from '../../engine/executor.js';
import type { Services } from './serve.js';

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
      const reply = await this.exchange<Awaited<ReturnType<Offered[Name]>>>(seat, [service, request]);
      signal?.throwIfAborted();
      return resultsOf(reply);
    } finally {
      const next = this.waiting.shift();
      if (next) next(seat);
      else this.idle.push(seat);
    }
  }

  private exchange<Answer>(seat: Seat, message: unknown): Promise<Reply<Answer>> {
    this.script ??= URL.createObjectURL(new Blob([gunzipSync(fromBase64(this.packed))], { type: 'text/javascript' }));
    seat.worker ??= new Worker(this.script);
    const { worker } = seat;
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message = 'it would not start.' }) => {
        worker.terminate();
        seat.worker = undefined;
        resolve({ fault: `The browser stopped a worker: ${message}` });
      };
      worker.postMessage(message);
    });
  }
}
