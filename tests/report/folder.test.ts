import * as fs from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { OutrunError, report, run } from 'outrun-sim';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { addFindings } from '../../src/node/reports.js';
import { folderWith } from '../support/cli.js';
import { coinConfig } from '../support/coin.js';
import { filesIn } from '../support/reports.js';

vi.mock('node:fs', { spy: true });
afterEach(() => vi.resetAllMocks());

const swept = await run(coinConfig({ name: '=odds', sweep: { dcShift: [-1, 0] } }));
const plain = await run(coinConfig({ name: '=odds', rules: { percent: 80 } }));
/** The reports of `swept`, drawn once. */
const before = {};

async function reportsFolder() {
  const out = folderWith(before);
  if (!before['README.md']) await report(swept, { out });
  Object.assign(before, filesIn(out));
  return out;
}

test('a run writes the page, the README, the data, and each chart that the README shows with its spec', async () => {
  const files = filesIn(await reportsFolder());
  const images = [...files['README.md'].matchAll(/\]\((charts\/.*)\.svg\)/g)].map(([, path]) => path);
  const charts = images.flatMap((path) => [`${path}.svg`, `${path}.vl.json`]);
  expect(images.length).toBeGreaterThan(5);
  expect(Object.keys(files).sort()).toEqual(
    ['README.md', ...charts, 'index.html', 'results.csv', 'results.json'].sort(),
  );
  expect(JSON.parse(files['results.json'])).toEqual(swept);
});

test('the CSV has a row a cell, in which a name is no formula and a negative number is still a number', async () => {
  const rows = parse(filesIn(await reportsFolder())['results.csv'], { columns: true, cast: true });
  const { escapeRate, outcomes } = swept.studies[0].cells[0];
  expect(rows).toHaveLength(4);
  expect(rows[0]).toMatchObject({
    ...{ study: "'=odds", strategy: 'heads', dcShift: -1, trials: 1000, 'outcomes.caught': outcomes.caught },
    ...{ escapeRate: escapeRate.value, escapeRateLow: expect.closeTo(escapeRate.low, 5), roundsToCaptureMean: '' },
  });
});

test("charts that are no longer drawn go, and nothing of the user's does, not even a copy of one", async () => {
  const out = await reportsFolder();
  const old = 'charts/odds-escapes-by-dcshift.svg';
  const mine = { 'notes.md': 'mine', 'charts/map.svg': '<svg/>', 'charts/kept.svg': before[old] };
  for (const [path, text] of Object.entries(mine)) fs.writeFileSync(join(out, path), text);
  await report(plain, { out });
  const fresh = folderWith();
  await report(plain, { out: fresh });
  expect(filesIn(out)).toEqual({ ...filesIn(fresh), ...mine });
  expect(filesIn(out)).not.toHaveProperty([old]);
});

test.each(['README.md', 'index.html', 'results.csv', 'results.json', 'findings.json', 'charts/odds-outcomes.svg'])(
  "a user's own %s is refused by name, and nothing is written",
  async (path) => {
    const out = folderWith({ [path]: '{"mine":true}' });
    const error = await report(plain, { out }).catch((error) => error);
    expect(error).toBeInstanceOf(OutrunError);
    expect(error.message).toContain(join(out, path));
    expect(filesIn(out)).toEqual({ [path]: '{"mine":true}' });
  },
);

test('a folder that cannot take the reports is refused before a trial is played', async () => {
  const onProgress = vi.fn();
  const folder = folderWith({ taken: 'a file' });
  await expect(run(coinConfig(), { out: join(folder, 'taken', 'deeper'), onProgress })).rejects.toThrow(/is a file/);
  vi.mocked(fs.mkdtempSync).mockImplementation(() => {
    throw new Error('read-only file system');
  });
  await expect(run(coinConfig(), { out: folder, onProgress })).rejects.toThrow(/cannot be written there \(read-only/);
  expect(onProgress).not.toHaveBeenCalled();
});

test('a disk that fills part way leaves the last reports whole, and no scraps', async () => {
  const out = await reportsFolder();
  const { writeFileSync } = await vi.importActual('node:fs');
  let room = 4;
  vi.mocked(fs.writeFileSync).mockImplementation((path, text) => {
    writeFileSync(path, room > 0 ? text : text.slice(0, 10));
    if (room-- === 0) throw new Error('no space left on device');
  });
  await expect(report(plain, { out })).rejects.toThrow(/cannot be written there \(no space/);
  expect(filesIn(out)).toEqual(before);
});

test('Ctrl-C while drawing leaves the last reports whole', async () => {
  const out = await reportsFolder();
  const cancel = new AbortController();
  const heard = vi.spyOn(cancel.signal, 'throwIfAborted');
  heard.mockImplementationOnce(() => setTimeout(() => cancel.abort()));
  await expect(report(plain, { out, signal: cancel.signal })).rejects.toMatchObject({ name: 'AbortError' });
  expect(filesIn(out)).toEqual(before);
});

describe("a command's findings", () => {
  const finding = (words, { fingerprint, name } = swept.studies[0], more = {}) => ({
    ...{ study: name, fingerprint },
    section: { id: 'tune', title: 'Tuning', finding: words, ...more },
  });
  const readme = (out) => filesIn(out)['README.md'];

  test('replace the last of their kind, outlive a run of the same study, and go when it changes', async () => {
    const out = await reportsFolder();
    await addFindings(out, [finding('First answer')]);
    await addFindings(out, [finding('Second answer')]);
    await report(swept, { out });
    expect(readme(out)).toMatch(/### The odds.*Second answer.*### Easier/s);
    expect(readme(out)).not.toContain('First answer');
    await report(plain, { out });
    expect(readme(out)).not.toContain('Second answer');
  });

  test('for other settings or another study are shown to the one who asked, and labelled', async () => {
    const out = await reportsFolder();
    await addFindings(out, [
      finding('Elsewhere', plain.studies[0]),
      finding('Unplayed', { name: 'new', fingerprint: 'f' }),
    ]);
    expect(readme(out)).toMatch(/Tuning \(for another party or other settings\)\s+\*\*Elsewhere.*## new.*Unplayed/s);
    await report(swept, { out });
    expect(readme(out)).toBe(before['README.md']);
  });

  test('make a report before any run, and leave a committed one whose results are not there', async () => {
    const empty = folderWith();
    await addFindings(empty, [finding('Alone')]);
    expect(readme(empty)).toContain('Alone');
    const clone = await reportsFolder();
    fs.rmSync(join(clone, 'results.json'));
    await addFindings(clone, [finding('Alone')]);
    const { 'results.json': _, ...committed } = before;
    expect(filesIn(clone)).toMatchObject({ ...committed, 'index.html': expect.stringContaining('Alone') });
  });

  test('cannot load a file into a chart', async () => {
    const out = folderWith({ 'private.json': [{ word: 'hidden' }] });
    const spec = { data: { url: join(out, 'private.json') }, mark: 'text', encoding: { text: { field: 'word' } } };
    await addFindings(out, [finding('Data only', undefined, { charts: [{ id: 'c', title: 'C', spec }] })]);
    expect(filesIn(out)['index.html']).not.toContain('>hidden<');
  });
});
