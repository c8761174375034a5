import { chromeLauncher } from '@web/test-runner';
import { chromiumArgs, chromiumPath, onPath } from '../lib/chromium.js';
import { webkitLauncher } from './webkit.js';

async function chromium() {
  return chromeLauncher({ launchOptions: { executablePath: await chromiumPath(), args: chromiumArgs } });
}

/** Puppeteer knows the space bar in Firefox only as ' ', so this lets a test say 'Space' in every engine. */
async function createFirefoxPage({ context }) {
  const page = await context.newPage();
  for (const method of ['press', 'down', 'up']) {
    const send = page.keyboard[method].bind(page.keyboard);
    page.keyboard[method] = (key) => send(key === 'Space' ? ' ' : key);
  }
  return page;
}

function firefox() {
  const executablePath = process.env.FIREFOX_PATH ?? onPath('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('The Firefox tests need Firefox on the PATH, or in FIREFOX_PATH.');
  const launchOptions = { browser: 'firefox', executablePath };
  return Object.assign(chromeLauncher({ launchOptions, createPage: createFirefoxPage }), { name: 'Firefox' });
}

const LAUNCHERS = { chromium, firefox, webkit: webkitLauncher };

/** The web test runner's launchers for a list such as 'firefox,webkit'. */
export function launchers(names) {
  return Promise.all(
    names.split(',').map((name) => {
      if (Object.hasOwn(LAUNCHERS, name)) return LAUNCHERS[name]();
      throw new Error(`There is no browser "${name}". Choose from ${Object.keys(LAUNCHERS).join(', ')}.`);
    }),
  );
}
