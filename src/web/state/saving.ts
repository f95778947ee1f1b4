import { effect, signal } from '@preact/signals';
import { messageOf } from '../../base/errors.js';
import { parseJson } from '../../base/json-text.js';
import { download } from '../download.js';
import { holdsWork, workInLink } from './link.js';
import { tell } from './notice.js';
import { planOf } from './plan.js';
import { withStorage } from './storage.js';
import { check, show, work } from './store.js';
import { EXAMPLE, type Work } from './work.js';

const OWN = 'outrun.work';
const UNREADABLE = 'outrun.unreadable';

/** The link whose work is on the page, if it is not the user's own. */
export const visiting = signal<string>();

/** What was last read or written, which needs no saving. */
let stored: Work = EXAMPLE;

/** Changes to a link's work last as long as the tab, and never touch the user's own. */
function save(): void {
  stored = work.value;
  const text = JSON.stringify(stored);
  withStorage(() => (visiting.value ? sessionStorage.setItem(visiting.value, text) : localStorage.setItem(OWN, text)));
}

async function open(input: unknown, source: string, link?: string): Promise<void> {
  const checked = await check(input, source);
  const { setup, shelved } = checked.work;
  for (const [encounter, choices] of Object.entries(shelved)) await planOf({ ...setup, encounter, choices }, source);
  stored = checked.work;
  visiting.value = link;
  show(checked);
}

async function openOwn(): Promise<void> {
  const text = withStorage(() => localStorage.getItem(OWN));
  if (!text) return open(EXAMPLE, 'The example');
  try {
    await open(parseJson(text, 'Your saved work'), 'Your saved work');
  } catch (error) {
    withStorage(() => localStorage.setItem(UNREADABLE, text));
    await open(EXAMPLE, 'The example');
    const action = { label: 'Download it', run: () => download('outrun-saved-work.json', text) };
    tell({ fault: `${messageOf(error)}\nA copy is kept, and the example is shown instead.`, action });
  }
}

function forgetLink(): void {
  withStorage(() => sessionStorage.removeItem(location.hash));
  history.replaceState(history.state, '', location.href.split('#')[0]);
}

async function openAddress(): Promise<void> {
  const link = location.hash;
  if (!holdsWork(link)) return openOwn();
  try {
    const changed = withStorage(() => sessionStorage.getItem(link));
    await open(changed ? parseJson(changed, 'The link') : workInLink(link), 'The link', link);
  } catch (error) {
    forgetLink();
    await openOwn();
    tell({ fault: `${messageOf(error)}\nYour own work is untouched.` });
  }
}

export function leaveLink(): Promise<void> {
  forgetLink();
  return openOwn();
}

export function adoptLink(): void {
  forgetLink();
  visiting.value = undefined;
  save();
}

/** Opens the link in the address or else the saved work, and from then on saves every change. */
export async function startSaving(): Promise<void> {
  await openAddress();
  effect(() => {
    if (work.value !== stored) save();
  });
  addEventListener('hashchange', () => {
    tell();
    openAddress();
  });
  // Another tab's changes show here, so that this one does not save over them.
  addEventListener('storage', ({ key }) => key === OWN && !visiting.value && openOwn());
}
