import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root } from './project.js';
import { attempt } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const cacheDir = join(root, '.cache', 'browsers');
const isRoot = process.getuid?.() === 0;

/** Chromium won't start as root with its sandbox on. The rest keep it off the network. */
export const chromiumArgs = [
  ...(isRoot ? ['--no-sandbox'] : []),
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that is on the PATH. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

async function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (isProgram(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which is not a program. Correct it or unset it.`);
  }
  const installed = onPath(...NAMES) ?? USUAL_PLACES.find(isProgram);
  if (installed) return installed;
  const { getInstalledBrowsers } = await import('@puppeteer/browsers');
  return (await getInstalledBrowsers({ cacheDir })).map(({ executablePath }) => executablePath).find(isProgram);
}

function installWithApt() {
  console.error("Installing Debian's chromium package...");
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  attempt('apt-get', ['update', '-qq'], options);
  attempt('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-liberation'], options);
  return onPath('chromium');
}

async function download() {
  console.error(`Downloading Chrome for Testing into ${cacheDir}...`);
  const { install } = await import('@puppeteer/browsers');
  const { PUPPETEER_REVISIONS } = await import('puppeteer-core/internal/revisions.js');
  const baseUrl = process.env.PUPPETEER_CHROME_DOWNLOAD_BASE_URL;
  try {
    return (await install({ browser: 'chrome', buildId: PUPPETEER_REVISIONS.chrome, cacheDir, baseUrl }))
      .executablePath;
  } catch (cause) {
    throw new Error('The download failed. Install Chrome or Chromium, or set CHROME_PATH to one.', { cause });
  }
}

/** The path of Chrome or Chromium. On a machine with neither it says so, and gets one. */
export async function chromiumPath() {
  const found = await findChromium();
  if (found) return found;
  console.error('The tests need Chrome or Chromium, and there is none in CHROME_PATH or on the PATH.');
  return (isRoot && onPath('apt-get') && installWithApt()) || download();
}
