import { chromeLauncher, type BrowserLauncher } from '@web/test-runner';
import { onPath } from '../lib/chromium.js';

/** Playwright drives only its own patched Firefox, so a real one gets the launcher that comes with the runner. */
export function firefoxLauncher(): BrowserLauncher {
  const executablePath = process.env.FIREFOX_PATH || onPath('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('The Firefox tests need Firefox on the PATH, or in FIREFOX_PATH.');
  const launcher = chromeLauncher({
    launchOptions: { browser: 'firefox', executablePath },
    // Its tabs share one window, and those in the background lose keys and animation frames.
    concurrency: 1,
    async createPage({ context }) {
      const page = await context.newPage();
      // This launcher knows the space bar in Firefox only as ' '. A test can say 'Space' in every browser.
      for (const method of ['press', 'down', 'up'] as const) {
        const send = page.keyboard[method].bind(page.keyboard);
        page.keyboard[method] = (key) => send(key === 'Space' ? ' ' : key);
      }
      // Along with the size it sets the screen's orientation, which no test needs and Firefox 128 has no command for.
      const setViewport = page.setViewport.bind(page);
      page.setViewport = (viewport) =>
        setViewport(viewport).catch((error: Error) => {
          if (!error.message.includes('unknown command emulation.setScreenOrientationOverride')) throw error;
        });
      return page;
    },
  });
  return Object.assign(launcher, { name: 'Firefox' });
}
