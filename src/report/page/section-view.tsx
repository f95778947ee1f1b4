import type { ComponentChildren, ComponentType } from 'preact';
import type { StoryEvent } from '../../dnd/story.js';
import { type Chart, numericColumns, type Section, type Table } from '../section.js';

/** Draws a chart's spec. The report has its drawings ready; the web page makes them as it goes. */
export type Plot = ComponentType<{ chart: Chart }>;

export function TableView({ table }: { table: Table }) {
  const classes = numericColumns(table).map((numeric) => (numeric ? 'figure' : undefined));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and a keyboard must be able to do that.
    <div class="table" tabIndex={0}>
      <table>
        {table.title && <caption>{table.title}</caption>}
        <thead>
          <tr>
            {table.head.map((cell, column) => (
              <th scope="col" class={classes[column]}>
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(([name, ...cells]) => (
            <tr>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td class={classes[column + 1]}>
                  <Figure text={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Text whose intervals are set back, so that the eye finds the estimates first. */
export function Figure({ text }: { text: string }) {
  const parts = text.split(/(\([+−]?[\d.,]+(?:–| to )[+−]?[\d.,]+\))/);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <span class="interval">{part}</span> : part))}</>;
}

function ChartView({ chart, Plot }: { chart: Chart; Plot: Plot }) {
  return (
    <figure>
      <figcaption>
        <strong>{chart.title}</strong> {chart.caption}
      </figcaption>
      <Plot chart={chart} />
    </figure>
  );
}

/** A replay's events, round by round. To show some rounds only, filter the events. */
function StoryView({ events }: { events: readonly StoryEvent[] }) {
  const rounds = new Map<number, StoryEvent[]>();
  for (const event of events) {
    const told = rounds.get(event.round) ?? [];
    rounds.set(event.round, told);
    told.push(event);
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long night scrolls, and a keyboard must be able to do that.
    <div class="story" tabIndex={0}>
      {[...rounds].map(([round, told]) => (
        <div>
          <p class="round">{round === 0 ? 'The start' : `Round ${round}`}</p>
          {told.map(({ kind, text }) => (
            <p data-kind={kind}>{text}</p>
          ))}
        </div>
      ))}
    </div>
  );
}

export interface SectionViewProps {
  readonly section: Section;
  readonly Plot: Plot;
  readonly id?: string;
  readonly Heading?: 'h2' | 'h3' | 'h4';
  /** Shown right under the finding. */
  readonly children?: ComponentChildren;
}

/** `SECTION_CSS` styles it. */
export function SectionView({ section, Plot, id, Heading = 'h3', children }: SectionViewProps) {
  const { title, finding, tables = [], charts = [], notes = [], snippet, story } = section;
  return (
    <section class="section" id={id}>
      <Heading>{title}</Heading>
      <p class="finding">
        <Figure text={finding} />
      </p>
      {children}
      {(charts.length > 0 || story) && (
        <div class="charts">
          {charts.map((chart) => (
            <ChartView key={chart.id} chart={chart} Plot={Plot} />
          ))}
          {story && <StoryView events={story} />}
        </div>
      )}
      {tables.map((table) => (
        <TableView table={table} />
      ))}
      {notes.length > 0 && (
        <ul class="notes">
          {notes.map((note) => (
            <li>{note}</li>
          ))}
        </ul>
      )}
      {snippet && <pre>{snippet}</pre>}
    </section>
  );
}
