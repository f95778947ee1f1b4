import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../base/errors.js';

interface Outcome<Value> {
  readonly value?: Value;
  readonly fault?: string;
}

/** What some slow work comes to. New `inputs` call it off and start it again; the last value stays meanwhile, as `stale`. */
export function useAnswer<Value>(work: (signal: AbortSignal) => Promise<Value>, inputs: readonly unknown[]) {
  const [last, setLast] = useState<Outcome<Value> & { readonly inputs?: readonly unknown[] }>({});
  useEffect(() => {
    const stale = new AbortController();
    const settle = (outcome: Outcome<Value>) => stale.signal.aborted || setLast({ ...outcome, inputs });
    work(stale.signal).then(
      (value) => settle({ value }),
      (error) => settle({ fault: messageOf(error) }),
    );
    return () => stale.abort();
  }, [...inputs]);
  const stale = !last.inputs?.every((input, index) => input === inputs[index]);
  return { value: last.value, fault: stale ? undefined : last.fault, stale };
}
