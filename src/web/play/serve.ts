import { messageOf } from '../../base/errors.js';

export type Services = Record<string, (request: never) => unknown>;

/** A worker's side of `Pool.ask`. */
export function serve(services: Services): void {
  self.onmessage = async ({ data: [service, request] }: MessageEvent<[string, never]>) => {
    try {
      self.postMessage({ results: await services[service](request) });
    } catch (error) {
      self.postMessage({ fault: messageOf(error) });
    }
  };
}
