import { effect, signal } from '@preact/signals';
import { withStorage } from './storage.js';

const KEY = 'outrun.theme';
const system = matchMedia('(prefers-color-scheme: dark)');
const chosen = () => withStorage(() => localStorage.getItem(KEY));

/** As the system has it, unless the user has chosen the other. */
export const dark = signal(chosen() ? chosen() === 'dark' : system.matches);

export function switchTheme(): void {
  dark.value = !dark.value;
  const theme = dark.value ? 'dark' : 'light';
  withStorage(() => (dark.value === system.matches ? localStorage.removeItem(KEY) : localStorage.setItem(KEY, theme)));
}

system.addEventListener('change', ({ matches }) => {
  if (!chosen()) dark.value = matches;
});

effect(() => {
  document.documentElement.dataset.theme = dark.value ? 'dark' : 'light';
});
