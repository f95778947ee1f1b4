import { readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { folderWith, outrun } from '../support/cli.js';
import { PAGE_FILE } from './page.js';

const html = readFileSync(PAGE_FILE, 'utf8');

test('the page is under 2 MB, and forbids itself the network', () => {
  expect(statSync(PAGE_FILE).size).toBeLessThan(2e6);
  const [, policy] = /^.{0,200}http-equiv="Content-Security-Policy" content="([^"]+)"/s.exec(html);
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/\*|http|'self'/);
});

test("the trial worker's bundle keeps `const`, which V8 folds", () => {
  const workers = html.match(/H4sI[\w+/=]{1000,}/g).map((packed) => String(gunzipSync(Buffer.from(packed, 'base64'))));
  const worker = workers.find((code) => code.includes('typicalTrial'));
  expect(worker).toMatch(/const \w+=new (Float64|Int32|Uint32)Array\(/);
  expect(worker).not.toMatch(/var \w+=new (Float64|Int32)Array\(/);
});

test('`outrun ui` finds the page from any folder', () => {
  expect(outrun(folderWith(), 'ui', '--no-open')).toMatchObject({ status: 0, stdout: `${PAGE_FILE}\n` });
});
