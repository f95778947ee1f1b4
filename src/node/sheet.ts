import { join } from 'node:path';
import type { Sheet } from '../analysis/sheet.js';
import type { TuneOptions } from '../analysis/tune.js';
import { type ConfigSource, type SessionOptions, withSession } from './session.js';

export interface SheetOptions extends SessionOptions, Partial<TuneOptions> {
  /** A folder to write the page to. Without it, no file is written. */
  readonly out?: string;
}

export interface SheetPage extends Sheet {
  readonly html: string;
  /** Where it was written. */
  readonly file?: string;
}

/** The GM sheet of the first study's main point, as `outrun sheet` makes it. Given `escape`, it tunes first. */
export async function sheet(config?: ConfigSource, options: SheetOptions = {}): Promise<SheetPage> {
  const { out, signal } = options;
  const [{ prepareSheet }, { sheetFileName, sheetHtml }, { checkFolder, replaceFiles }] = await Promise.all([
    import('../analysis/sheet.js'),
    import('../report/sheet/page.js'),
    import('./reports-folder.js'),
  ]);
  const { fileName, prepared } = await withSession(config, options, async ({ studies: [study], names, engine }) => {
    const fileName = sheetFileName(study.name, names);
    if (out !== undefined) checkFolder(out, [fileName]);
    return { fileName, prepared: await prepareSheet(study, engine, options) };
  });
  const html = await sheetHtml(prepared, fileName);
  if (out === undefined) return { ...prepared, html };
  signal?.throwIfAborted();
  replaceFiles(out, new Map([[fileName, html]]));
  return { ...prepared, html, file: join(out, fileName) };
}
