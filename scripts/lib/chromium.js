import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { attempt } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const HEADLESS_SHELL = 'chromium-headless-shell';
const isRoot = process.getuid?.() === 0;

/** Without a graphics card Chromium emulates one, which costs far more than drawing the page in software. */
const ARGUMENTS = ['--disable-gpu', '--disable-quic'];

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The full path of the first of these programs that is on the PATH.
 *
 * @param {...string} names
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (isProgram(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which is not a program. Correct it or unset it.`);
  }
  return onPath(...NAMES) ?? [...USUAL_PLACES, chromium.executablePath()].find(isProgram);
}

function installWithApt() {
  console.error("Installing Debian's chromium package...");
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const packages = ['chromium', HEADLESS_SHELL, 'fonts-liberation'];
  attempt('apt-get', ['update', '-qq'], options);
  attempt('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
  return onPath('chromium');
}

function download() {
  console.error("Downloading Playwright's build of Chromium...");
  if (attempt(process.execPath, ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium'])) {
    return chromium.executablePath();
  }
  throw new Error('The download failed. Install Chrome or Chromium, or set CHROME_PATH to one.');
}

/** The path of Chrome or Chromium. On a machine with neither it says so, and gets one. */
export function chromiumPath() {
  const found = findChromium();
  if (found) return found;
  console.error('The tests need Chrome or Chromium, and there is none in CHROME_PATH or on the PATH.');
  return (isRoot && onPath('apt-get') && installWithApt()) || download();
}

/**
 * Starts Chromium, headless unless the options say otherwise. The caller closes it.
 *
 * @param {import('playwright-core').LaunchOptions} [options]
 */
export function launchChromium(options) {
  return chromium.launch({ executablePath: chromiumPath(), args: ARGUMENTS, ...options });
}

/**
 * Starts Chromium's headless shell if it is on the PATH, and otherwise the whole browser. The shell draws pages with the
 * same engine, but builds no window around each, and so opens one in less than half the time. It has no PDF viewer.
 */
export function launchLightChromium() {
  const shell = !process.env.CHROME_PATH && onPath(HEADLESS_SHELL);
  return launchChromium(shell ? { executablePath: shell } : {});
}
