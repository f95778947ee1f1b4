import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist', 'src', 'cli', 'main.js');

/** A folder outside the checkout that holds `files`, and goes when the test ends. An object is written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'outrun-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

/** Runs the built command in `folder`. */
export function outrun(folder, ...args) {
  const options = { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28, env: { ...process.env, NO_COLOR: '1' } };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args.map(String)], options);
  return { status, stdout, stderr };
}

export function outrunJson(folder, ...args) {
  const { status, stdout, stderr } = outrun(folder, ...args, '--json');
  if (status !== 0) throw new Error(`outrun ${args[0]} exited ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

export const textOf = (...path) => readFileSync(join(...path), 'utf8');

/** Bad input: status 2, no answer, and a message with no stack trace. */
export function expectRefusal({ status, stdout, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}
