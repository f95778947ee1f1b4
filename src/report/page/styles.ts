import { INKS, type Mode } from '../theme.js';

const PAGES = {
  light: { page: '#f5f6f8', accent: '#0b62a4', warning: '#8a5a00', danger: '#b3301a' },
  dark: { page: '#0d1117', accent: '#6cb6ff', warning: '#e3b341', danger: '#ff8a75' },
};

const variables = (mode: Mode) =>
  Object.entries({ ...INKS[mode], ...PAGES[mode] })
    .map(([name, colour]) => `--${name}: ${colour};`)
    .join(' ');

/** The colours, as variables, and the look of what `section-view.tsx` draws. */
export const SECTION_CSS = `
:root { color-scheme: light dark; ${variables('light')} }
@media screen and (prefers-color-scheme: dark) { :root { ${variables('dark')} } }
.section { background: var(--paper); border: 1px solid var(--grid); border-radius: 10px; margin: 1rem 0;
  padding: clamp(.7rem, 3vw, 1.5rem); overflow-wrap: anywhere; }
.section > :is(h2, h3, h4) { margin: 0; color: var(--muted); font-size: .8rem; letter-spacing: .05em;
  text-transform: uppercase; }
.finding { margin: .35rem 0 0; max-width: 56rem; font-size: clamp(1rem, 3vw, 1.15rem); font-weight: 600;
  line-height: 1.4; }
.interval { color: var(--muted); font-size: .85em; font-weight: 400; white-space: nowrap; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 27rem), 1fr)); gap: 1.5rem 2rem;
  margin-top: 1.25rem; }
.charts figure { margin: 0; min-width: 0; }
.charts figcaption { margin-bottom: .25rem; color: var(--muted); font-size: .875rem; }
.charts figcaption strong { display: block; color: var(--ink); font-size: 1rem; }
.charts svg { display: block; max-width: 100%; height: auto; }
.charts svg * { pointer-events: none; }
.charts svg [aria-label] { pointer-events: all; }
.table { margin-top: 1.25rem; overflow-x: auto; }
.table table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
.table caption { padding-bottom: .25rem; font-size: 1rem; font-weight: 700; text-align: left; }
.table :is(th, td) { padding: .35rem 1.5rem .35rem 0; border-top: 1px solid var(--grid); text-align: left;
  vertical-align: baseline; }
.table :is(th, td):last-child { padding-right: 0; }
.table thead th { border: 0; color: var(--muted); font-weight: 400; vertical-align: bottom; }
.table tbody th { min-width: 9em; max-width: 20em; font-weight: 600; overflow-wrap: anywhere; }
.table .figure { text-align: right; }
.table td.figure { white-space: nowrap; }
.notes { margin: 1rem 0 0; padding-left: 1.1rem; color: var(--muted); font-size: .875rem; }
.section pre { margin: 1rem 0 0; padding: .6rem .8rem; border-radius: 6px; background: var(--page); font-size: .85rem;
  white-space: pre-wrap; }
.story { max-height: 32rem; padding: 0 .9rem .6rem; overflow-y: auto; border-radius: 6px; background: var(--page);
  font-size: .875rem; }
.story p { margin: .15rem 0; }
.story .round { position: sticky; top: 0; padding-top: .6rem; background: var(--page); font-weight: 700; }
.story :is([data-kind=roll], [data-kind=shift]) { color: var(--muted); }
.story [data-kind=choice] { color: var(--accent); }
.story :is([data-kind=down], [data-kind=dying]) { color: var(--warning); }
.story [data-kind=dead] { color: var(--danger); font-weight: 600; }
.story [data-kind=outcome] { font-weight: 700; }
`;

export const PAGE_CSS = `
body { max-width: 72rem; margin: 0 auto; padding: 1.5rem clamp(.5rem, 3vw, 2rem); background: var(--page);
  color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.1rem; color: var(--accent); }
h2 { margin: 2rem 0 0; font-size: 1.75rem; line-height: 1.2; }
a { color: var(--accent); }
.about, footer { margin: .35rem 0; color: var(--muted); }
footer { margin-top: 2rem; font-size: .875rem; }
nav { display: flex; flex-wrap: wrap; gap: .15rem 1rem; margin-top: .6rem; font-size: .875rem; }
.overview { margin: .75rem 0 0; padding: 0; list-style: none; }
.overview li { margin: .6rem 0; }
.overview a { display: block; width: fit-content; font-weight: 700; }
.plot { overflow-x: auto; }
.plot svg { min-width: calc(var(--width) * .62); }
.plot svg [aria-label]:hover { filter: brightness(1.12); }
#tip { position: fixed; max-width: min(22rem, 80vw); padding: .4rem .6rem; border-radius: 6px; background: var(--ink);
  color: var(--paper); font-size: .85rem; white-space: pre-line; pointer-events: none; }
@media print { nav { display: none; } .story { max-height: none; } figure, tr { break-inside: avoid; } }
`;
