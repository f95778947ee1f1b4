import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const { env } = process;
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

const usualPlaces = () => [
  ...(env.PATH ?? '').split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) =>
    folder ? ['Google/Chrome', 'Chromium'].map((maker) => join(folder, maker, 'Application', 'chrome.exe')) : [],
  ),
];

/** The installed Chrome or Chromium. `CHROME_PATH`, if set, is the only place looked at. */
const browserPath = (env.CHROME_PATH ? [env.CHROME_PATH] : usualPlaces()).find((path) => existsSync(path));

const NO_BROWSER = `${env.CHROME_PATH ? `CHROME_PATH names ${env.CHROME_PATH}, which does not exist` : 'No Chrome or Chromium was found'}. Install one (https://www.google.com/chrome, or \`apt install chromium\`), or set CHROME_PATH to its executable.`;

/** A headless browser, which the caller closes. */
export function launchBrowser() {
  if (!browserPath) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath: browserPath, args: ['--disable-gpu', '--disable-quic'] });
}

/** For `describe.skipIf(lacksBrowser('the report page'))`. It says what is skipped and why; under CI it fails instead. */
export function lacksBrowser(tests: string): boolean {
  if (browserPath) return false;
  if (env.CI) throw new Error(`CI must run the tests of ${tests}. ${NO_BROWSER}`);
  process.stderr.write(`Skipped the tests of ${tests}. ${NO_BROWSER}\n`);
  return true;
}
