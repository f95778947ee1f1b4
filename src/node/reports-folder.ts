import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { OutrunError } from '../base/errors.js';
import { CHARTS_FOLDER, isSigned, SIGNED_WITHIN } from '../report/signature.js';
import { reasonOf } from './files.js';

function isOurs(out: string, path: string): boolean {
  if (!fs.lstatSync(join(out, path)).isFile()) return false;
  const start = Buffer.alloc(SIGNED_WITHIN);
  const file = fs.openSync(join(out, path), 'r');
  try {
    return isSigned(path, start.toString('utf8', 0, fs.readSync(file, start)));
  } finally {
    fs.closeSync(file);
  }
}

/** Does `work`, and gives any fault of the file system as one that the user can mend. */
function writingTo(out: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (error instanceof OutrunError) throw error;
    throw new OutrunError(
      `${out}: the reports cannot be written there (${reasonOf(error)}). Mend that, or give another --out.`,
    );
  }
}

/** Refuses a folder that cannot be written to, or in which one of `paths` is the user's own file. It changes nothing. */
export function checkFolder(out: string, paths: Iterable<string>): void {
  if (out === '') throw new OutrunError('--out: must not be empty. Give a folder, such as reports.');
  writingTo(out, () => {
    let nearest = resolve(out);
    while (!fs.existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
    if (!fs.statSync(nearest).isDirectory()) throw new Error(`${nearest} is a file, not a folder`);
    // Permissions can say yes where the file system will say no, and a recursive mkdir there never returns.
    fs.rmdirSync(fs.mkdtempSync(join(nearest, '.outrun-')));
    for (const path of paths) {
      if (!fs.lstatSync(join(out, path), { throwIfNoEntry: false }) || isOurs(out, path)) continue;
      throw new OutrunError(
        `${join(out, path)}: Outrun did not write this, and will not replace it. Move it, or give another --out.`,
      );
    }
  });
}

/**
 * Writes all of `files` or none: each is written beside its place, and moved in only when all are whole.
 * It is synchronous so that Ctrl-C, whose handler has to wait, cannot come between two of the moves.
 */
export function replaceFiles(out: string, files: ReadonlyMap<string, string>): void {
  checkFolder(out, files.keys());
  const drafts = [...files].map(([path, text]) => {
    const target = join(out, path);
    return { target, text, draft: join(dirname(target), `.outrun-${randomUUID()}.tmp`) };
  });
  writingTo(out, () => {
    try {
      for (const { draft, text } of drafts) {
        fs.mkdirSync(dirname(draft), { recursive: true });
        fs.writeFileSync(draft, text, { flag: 'wx' });
      }
      for (const { draft, target } of drafts) fs.renameSync(draft, target);
    } finally {
      for (const { draft } of drafts) if (fs.existsSync(draft)) fs.rmSync(draft);
    }
  });
}

/** Deletes the charts that an earlier report had, and that are not among `files`. */
export function removeOldCharts(out: string, files: ReadonlyMap<string, string>): void {
  const folder = join(out, CHARTS_FOLDER);
  writingTo(out, () => {
    if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
    const paths = fs.readdirSync(folder).map((name) => `${CHARTS_FOLDER}/${name}`);
    for (const path of paths) {
      if (/\.(svg|vl\.json)$/.test(path) && !files.has(path) && isOurs(out, path)) fs.rmSync(join(out, path));
    }
  });
}
