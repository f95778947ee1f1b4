import { renderToString } from 'preact-render-to-string';
import type { Chapter, Report } from '../report.js';
import type { Chart } from '../section.js';
import { OfflineHead, raw } from './offline.js';
import { Figure, type Plot, SectionView } from './section-view.js';
import { PAGE_CSS, SECTION_CSS } from './styles.js';

/** The page's only script. It shows the label of the mark under the pointer or the finger. */
const TOOLTIPS = `
const tip = document.getElementById('tip');
function showTip({ target, clientX, clientY }) {
  const label = target.closest('svg [aria-label]')?.getAttribute('aria-label');
  tip.hidden = !label;
  if (!label) return;
  tip.textContent = label;
  tip.style.left = '0';
  tip.style.left = Math.max(4, Math.min(clientX + 12, innerWidth - tip.offsetWidth - 20)) + 'px';
  tip.style.top = (clientY > tip.offsetHeight + 16 ? clientY - tip.offsetHeight - 12 : clientY + 20) + 'px';
}
addEventListener('pointermove', showTip);
addEventListener('pointerdown', showTip);
addEventListener('scroll', () => { tip.hidden = true; }, true);
`;

function ChapterView({ chapter: { name, slug, about, sections }, Plot }: { chapter: Chapter; Plot: Plot }) {
  return (
    <article id={slug}>
      <h2>{name}</h2>
      <p class="about">{about}</p>
      <nav aria-label={`Sections of ${name}`}>
        {sections.map(({ id, title }) => (
          <a href={`#${slug}.${id}`}>{title}</a>
        ))}
      </nav>
      {sections.map((section) => (
        <SectionView section={section} Plot={Plot} id={`${slug}.${section.id}`} />
      ))}
    </article>
  );
}

function Overview({ chapters }: { chapters: readonly Chapter[] }) {
  return (
    <ul class="overview">
      {chapters.map(({ name, slug, sections }) => (
        <li>
          <a href={`#${slug}`}>{name}</a>
          <Figure text={sections[0].finding} />
        </li>
      ))}
    </ul>
  );
}

/** The report as one file that needs nothing else. `svgOf` gives what `chartSvg` drew; `comment` heads the file. */
export function reportHtml({ chapters, footnote }: Report, svgOf: (chart: Chart) => string, comment: string): string {
  const Plot: Plot = ({ chart }) => {
    const svg = svgOf(chart);
    const style = `--width: ${/ width="([\d.]+)"/.exec(svg)?.[1]}px`;
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide chart scrolls, and a keyboard must be able to do that.
      <div class="plot" role="img" aria-label={chart.title} style={style} tabIndex={0} {...raw(svg)} />
    );
  };
  const page = (
    <html lang="en">
      <OfflineHead title={`Outrun: ${chapters.map(({ name }) => name).join(', ')}`} css={SECTION_CSS + PAGE_CSS} />
      <body>
        <header>
          <h1>Outrun report</h1>
          {chapters.length > 1 && <Overview chapters={chapters} />}
        </header>
        <main>
          {chapters.map((chapter) => (
            <ChapterView chapter={chapter} Plot={Plot} />
          ))}
        </main>
        <footer>{footnote}</footer>
        <div id="tip" role="tooltip" hidden />
        <script {...raw(TOOLTIPS)} />
      </body>
    </html>
  );
  return `<!doctype html>\n${comment}\n${renderToString(page)}\n`;
}
