import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { wilson } from '../../analysis/estimates.js';
import type { Sheet } from '../../analysis/sheet.js';
import { FATAL_EXHAUSTION } from '../../dnd/exhaustion.js';
import type { GmSheet } from '../../encounters/encounter.js';
import type { Picture } from '../../encounters/picture.js';
import { pictureChart } from '../charts/picture.js';
import { formatRate } from '../format.js';
import { OfflineHead, raw } from '../page/offline.js';
import { TableView } from '../page/section-view.js';
import { slugOf, uniqueNamer } from '../report.js';
import { signature } from '../signature.js';
import { FIT_TO_PAGE, SHEET_CSS } from './styles.js';
import { sheetFromSettings, sheetOdds, sheetSubtitle } from './words.js';

const Block = ({ title, kind, children }: { title: string; kind?: string; children: ComponentChildren }) => (
  <section class={kind}>
    <h2>{title}</h2>
    {children}
  </section>
);

const Boxes = ({ labels, round }: { labels: readonly string[]; round?: boolean }) => (
  <span class={round ? 'boxes round' : 'boxes'}>
    {labels.map((label) => (
      <span>{label}</span>
    ))}
  </span>
);

const blanks = (count: number) => new Array<string>(count).fill('');

const Head = ({ titles }: { titles: readonly string[] }) => (
  <thead>
    <tr>
      {titles.map((title) => (
        <th scope="col">{title}</th>
      ))}
    </tr>
  </thead>
);

const Rows = ({ head, rows }: { head?: readonly string[]; rows: readonly (readonly string[])[] }) => (
  <table>
    {head && <Head titles={head} />}
    <tbody>
      {rows.map(([name, ...cells]) => (
        <tr>
          <th scope="row">{name}</th>
          {cells.map((cell) => (
            <td>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

function Rules({ rules: { numbers, procedures, tables = [], trackers }, map }: { rules: GmSheet; map?: string }) {
  return (
    <div class="columns">
      {numbers.length > 0 && (
        <Block title="The numbers" kind="pairs">
          <Rows rows={numbers} />
        </Block>
      )}
      {procedures.map(({ title, steps }) => (
        <Block title={title}>
          <ol>
            {steps.map((step) => (
              <li>{step}</li>
            ))}
          </ol>
        </Block>
      ))}
      {tables.map(({ title, head, rows }) => (
        <Block title={title}>
          <Rows head={head} rows={rows} />
        </Block>
      ))}
      {map && (
        <Block title="The map">
          <div class="map" role="img" aria-label="The map" {...raw(map)} />
        </Block>
      )}
      {trackers.length > 0 && (
        <Block title="Trackers">
          {trackers.map(({ title, boxes, note }) => (
            <div class="tracker">
              <b>{title}</b>
              <Boxes labels={boxes} />
              {note && <span class="note">{note}</span>}
            </div>
          ))}
        </Block>
      )}
    </div>
  );
}

/** Any more, and a PC's row has room to write a number instead. */
const MOST_BOXES = 10;

function OwnCell({ value, boxes }: { value?: string; boxes?: number }) {
  if (value !== undefined) return <td>{value}</td>;
  if (boxes === undefined || boxes > MOST_BOXES) return <td class="room">{boxes}</td>;
  return (
    <td>
      <Boxes labels={blanks(boxes)} />
    </td>
  );
}

function Party({ sheet: { party, odds, own } }: { sheet: Sheet }) {
  const [{ tally }] = odds;
  const columns = own?.pcColumns ?? [];
  const ticked = ['Death saves: made, failed', 'Exhaustion'];
  const head = ['PC', 'AC', 'Speed', 'Hit points', ...columns.map(({ title }) => title), ...ticked, 'Chance to drop'];
  return (
    <Block title="The party" kind="party">
      <table>
        <Head titles={head} />
        <tbody>
          {party.map(({ name, ac, speed, hp, currentHp, exhaustion }, index) => (
            <tr>
              <th scope="row">{name}</th>
              <td>{ac}</td>
              <td>{speed} ft</td>
              <td class="room">
                <b>{currentHp}</b>
                {currentHp < hp && ` of ${hp}`} →
              </td>
              {columns.map(({ values, boxes }) => (
                <OwnCell value={values?.[index]} boxes={boxes?.[index]} />
              ))}
              <td>
                <Boxes labels={blanks(3)} round /> <Boxes labels={blanks(3)} />
              </td>
              <td>
                <Boxes labels={blanks(FATAL_EXHAUSTION).fill('×', 0, exhaustion)} />
              </td>
              <td>{formatRate(wilson(tally.pcs[index].down, tally.trials))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Block>
  );
}

function Odds({ sheet }: { sheet: Sheet }) {
  const { title, finding, tables = [], notes = [] } = sheetOdds(sheet);
  return (
    <Block title={title}>
      <p>{finding}</p>
      {tables.map((table) => (
        <TableView table={table} />
      ))}
      <p class="note">{notes.join(' ')}</p>
    </Block>
  );
}

async function mapSvg(map: Picture): Promise<string> {
  const { chartSvg, withoutTooltips } = await import('../svg.js');
  // Paper is white, so the drawing's dark style goes.
  return withoutTooltips(await chartSvg(pictureChart(map))).replace(/<style>.*?<\/style>/, '');
}

/** Studies whose names make one slug, as "DC +2" and "DC -2" do, are numbered in the config's order. */
export function sheetFileName(study: string, studies: readonly string[] = [study]): string {
  const slugs = studies.map(slugOf).map(uniqueNamer());
  return `sheet-${slugs[studies.indexOf(study)]}.html`;
}

/** The GM sheet as one file that needs nothing else, and prints on one side of A4 or Letter. */
export async function sheetHtml(sheet: Sheet, fileName = sheetFileName(sheet.study)): Promise<string> {
  const rules = sheet.own ?? sheetFromSettings(sheet);
  const page = (
    <html lang="en">
      <OfflineHead title={`${sheet.title}: GM sheet`} css={SHEET_CSS} />
      <body>
        <main>
          <header>
            <h1>{sheet.title}</h1>
            <p>
              {sheet.summary} <b>{sheetSubtitle(sheet)}</b>
            </p>
          </header>
          <Rules rules={rules} map={rules.map && (await mapSvg(rules.map))} />
          <Party sheet={sheet} />
          <Odds sheet={sheet} />
        </main>
        <script {...raw(FIT_TO_PAGE)} />
      </body>
    </html>
  );
  return `<!doctype html>\n<!-- ${signature(fileName)} -->\n${renderToString(page)}\n`;
}
