import { useMemo } from 'preact/hooks';
import { SectionView } from '../../report/page/section-view.js';
import { studySections } from '../../report/sections/index.js';
import { Plot } from '../plot.js';
import { results } from '../state/odds.js';

/** The report that `outrun run` writes, but for the headline and the nights, which have their own places. */
export function ChartsStep() {
  const [study] = results.value?.studies ?? [];
  const sections = useMemo(
    () => study && studySections({ ...study, replays: {} }).filter(({ id }) => id !== 'odds'),
    [study],
  );
  if (!sections) return <p class="waiting">The charts come when the dice stop rolling…</p>;
  return sections.map((section) => <SectionView key={section.id} section={section} Plot={Plot} />);
}
