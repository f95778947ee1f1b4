import { signal } from '@preact/signals';

/** What came of something that the user did, shown until it is dismissed or replaced. */
export interface Notice {
  readonly done?: string;
  readonly fault?: string;
  readonly action?: { readonly label: string; run(): void };
}

export const notice = signal<Notice>();

export function tell(latest?: Notice): void {
  notice.value = latest;
}

/** For an edit with no field of its own to show a refusal in. */
export const tellFault = (fault?: string): void => tell(fault === undefined ? undefined : { fault });
