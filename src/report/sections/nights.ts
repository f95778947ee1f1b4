import { mainCell, type StudyResult } from '../../analysis/results.js';
import { highest, sum } from '../../base/objects.js';
import { counted, formatCount, listed, uncapitalised } from '../../base/words.js';
import type { Frame } from '../../encounters/picture.js';
import { PLACE_GRID } from '../../encounters/trial.js';
import { countOf, type Histogram } from '../../engine/histogram.js';
import type { Replay } from '../../engine/replay.js';
import { pictureChart } from '../charts/picture.js';
import { gridLine, placesChart } from '../charts/places.js';
import type { Section } from '../section.js';

/** A night's ending, in a sentence or two. `outcomes` is the encounter's labels. */
function nightInWords({ outcome, rounds, damage, pcs }: Replay, outcomes: Readonly<Record<string, string>>): string {
  const fateOf = ({ dead, lost, everDown }: Replay['pcs'][number]) =>
    dead ? 'died' : lost ? 'lost' : everDown ? 'dropped' : undefined;
  const fates = (['died', 'lost', 'dropped'] as const).flatMap((fate) => {
    const names = pcs.filter((pc) => fateOf(pc) === fate).map(({ name }) => name);
    if (names.length === 0) return [];
    const everyone = names.length === pcs.length && pcs.length > 1;
    const verb = fate === 'lost' ? `${everyone || names.length === 1 ? 'was' : 'were'} lost` : fate;
    return [`${everyone ? 'Everyone' : listed(names)} ${verb}.`];
  });
  const ending = `${outcomes[outcome]}, in round ${rounds}, with ${damage > 0 ? formatCount(damage) : 'no'} damage taken.`;
  return [ending, ...(fates.length > 0 ? fates : ['Nobody dropped.'])].join(' ');
}

/** Shells quote in different ways, so a name that needs quoting is left for the reader to type. */
const typeable = (name: string) => (/^\w[\w.-]*$/.test(name) ? name : 'NAME');

function nightSection(study: StudyResult, night: Replay, id: string, title: string, which: string): Section {
  const { trial, strategy, picture, events } = night;
  const drawn = picture?.toScale
    ? 'The map is as it stood at the end.'
    : 'Lines that run together are drawn a little apart.';
  const caption = `Trial ${trial}, playing ${strategy}. ${drawn}`;
  return {
    id,
    title,
    finding: nightInWords(night, study.about.outcomes),
    charts: picture ? [{ id, title: 'How it went', caption, spec: pictureChart(picture) }] : [],
    story: events,
    notes: [`${which} With this run's config and flags, the command below tells it with every die.`],
    snippet: `outrun replay --study ${typeable(study.name)} --trial ${trial}`,
  };
}

export function nightSections(study: StudyResult): Section[] {
  const { typical, worst } = study.replays;
  const like = 'It has the commonest ending, and middling damage and length.';
  const worstOf = `The worst of ${counted(mainCell(study).trials, 'trial')}: by PCs lost, then by not escaping, then by damage.`;
  const wentWrong = worst && (worst.outcome !== 'escaped' || worst.pcs.some(({ lost }) => lost));
  return [
    ...(typical ? [nightSection(study, typical, 'typical-night', 'A typical night', like)] : []),
    ...(worst && worst.trial !== typical?.trial
      ? [nightSection(study, worst, 'disaster', wentWrong ? 'A disaster' : 'The worst night', worstOf)]
      : []),
  ];
}

/** The quarter of the way up the map that has the most counts. */
function busiestStretch({ y }: Frame, { from, counts }: Histogram): string {
  const rows = PLACE_GRID / 4;
  const stretches = Array.from({ length: PLACE_GRID - rows + 1 }, (_, row) => {
    const [first, end] = [row, row + rows].map((line) => Math.max(0, line * PLACE_GRID - from));
    return { row, count: sum(counts.slice(first, end)) };
  });
  const { row } = highest(stretches, ({ count }) => count);
  const [low, high] = [row, row + rows]
    .map((line) => gridLine(y, line))
    .map((at) => y.labels?.[Math.round(at)] ?? formatCount(at));
  const unit = y.labels ? '' : ` ${uncapitalised(y.title)}`;
  return `most often between ${low} and ${high}${unit}`;
}

export function placesSection(study: StudyResult): Section[] {
  const { frame, places } = study.about;
  const { strategy, tally } = mainCell(study);
  const mapped = Object.entries(tally.places).filter(([, counts]) => countOf(counts) > 0);
  if (!frame || mapped.length === 0) return [];
  return [
    {
      id: 'places',
      title: 'On the map',
      finding: mapped.map(([place, counts]) => `${places[place]}: ${busiestStretch(frame, counts)}.`).join(' '),
      charts: mapped.map(([place, counts]) => ({
        id: `map-${place}`,
        title: places[place],
        caption: `${counted(countOf(counts), 'time')} in ${counted(tally.trials, 'trial')}, playing ${strategy}.`,
        spec: placesChart(frame, counts),
      })),
    },
  ];
}
