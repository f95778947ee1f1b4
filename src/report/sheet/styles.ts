/** Inside 10 mm margins, this is as wide as A4 allows, and a little shorter than Letter does. */
const [WIDTH, HEIGHT] = [190, 255];

/** The page's only script. It picks the largest type at which the sheet fits, since that depends on the reader's fonts. */
export const FIT_TO_PAGE = `
const sheet = document.querySelector('main');
for (let points = 10; points >= 5.5; points -= 0.25) {
  sheet.style.fontSize = points + 'pt';
  if (sheet.offsetHeight <= (${HEIGHT} / 25.4) * 96 && sheet.scrollWidth <= sheet.clientWidth) break;
}
`;

export const SHEET_CSS = `
@page { margin: 10mm; }
* { box-sizing: border-box; }
html { color-scheme: only light; text-size-adjust: none; }
body { margin: 0; color: #111; background: #fff; }
@media screen { body { padding: 10mm; } }
main { width: ${WIDTH}mm; margin: auto; font: 8pt/1.2 Helvetica, Arial, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0; font: bold 2em/1.1 Georgia, serif; }
h2 { margin: 0 0 .3em; border-bottom: 1.5px solid; font-size: .95em; letter-spacing: .04em; text-transform: uppercase; }
p { margin: .2em 0 0; }
header, section { padding-bottom: .7em; }
h2 { break-after: avoid; }
li, tr, table:has(thead), .tracker, .map { break-inside: avoid; }
.columns { columns: 2; column-gap: 6mm; margin-bottom: .5em; }
.note, .interval { color: #555; font-weight: normal; }
.note { font-size: .9em; }
ol { margin: 0; padding-left: 1.5em; }
li { margin-bottom: .2em; }
li::marker { font-weight: bold; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .15em .6em .15em 0; border-bottom: .5px solid #bbb; text-align: left; vertical-align: baseline; }
th:last-child, td:last-child { padding-right: 0; }
.columns tbody th { min-width: 3.4em; max-width: 16em; }
thead th { color: #555; font-size: .9em; font-weight: normal; }
.columns .pairs th { width: 45%; max-width: none; font-weight: normal; }
.pairs td { font-weight: bold; }
.figure { text-align: right; white-space: nowrap; }
.tracker { display: flex; flex-wrap: wrap; align-items: center; gap: .2em; margin-bottom: .35em; }
.tracker b { margin-right: auto; padding-right: .4em; }
.tracker .note { flex-basis: 100%; }
.boxes { display: inline-flex; flex-wrap: wrap; gap: .2em; vertical-align: middle; }
.boxes span { min-width: 1.8em; min-height: 1.6em; padding: .15em .2em; border: 1px solid #444; border-radius: 2px; text-align: center; }
.party th, .party td { padding-block: .2em; vertical-align: middle; }
.party td { white-space: nowrap; }
.party tbody th, .table tbody th { width: 16%; min-width: 7em; overflow-wrap: anywhere; }
.table tbody th { width: 24%; }
.party .room { width: 24%; min-width: 32mm; }
.party .room ~ .room { width: 14%; min-width: 16mm; }
.party td + td { padding-left: .4em; border-left: .5px solid #bbb; }
.party th + th, .party th + td { padding-left: .5em; }
.party .boxes { flex-wrap: nowrap; }
.party .boxes span { min-width: 1.05em; min-height: 1.05em; padding: 0; line-height: 1; }
.party .round span { border-radius: 50%; }
.map svg { display: block; width: 100%; height: auto; max-height: 24em; }
`;
