import type { BrowserLauncher } from '@web/test-runner';
import { availableParallelism } from 'node:os';
import type { Browser, Page } from 'playwright-core';
import { launchChromium, launchLightChromium } from '../lib/chromium.js';

const viewport = { width: 800, height: 600 };

/** Takes away whatever a test file may have left behind in its page. */
async function clean(page: Page): Promise<void> {
  const { origin } = new URL(page.url());
  await page.goto('about:blank');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' });
  await devtools.detach();
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference', forcedColors: 'none', media: null });
  await page.mouse.move(0, 0);
}

/** A launcher whose pages the runner's key, mouse, viewport and media commands can drive. */
export interface PageLauncher<Page> extends BrowserLauncher {
  /** Which driver's methods the pages have. */
  type: 'playwright' | 'puppeteer';
  getPage(sessionId: string): Page;
}

/**
 * A web test runner launcher for the machine's own Chromium. The stock Playwright launcher needs the full `playwright`
 * package, and lets its pages share their storage.
 *
 * Each running test file has a context of its own, and so its own storage, focus and animation frames. That is what
 * makes it safe to run several at once. A finished file's page is cleaned and used again, since a new one takes a second.
 */
export function chromiumLauncher(): PageLauncher<Page> {
  const pages = new Map<string, Page>();
  const idlePages: Page[] = [];
  let browser: Promise<Browser> | undefined;
  let debugBrowser: Browser | undefined;

  return {
    name: 'Chromium',
    type: 'playwright',
    // One more than the cores, since a test often waits for a frame or a timer.
    concurrency: Math.min(availableParallelism() + 1, 6),
    getPage: (id) => pages.get(id)!,
    isActive: (id) => pages.has(id),
    getBrowserUrl: (id) => pages.get(id)?.url(),
    async startSession(id, url) {
      const page = idlePages.pop() ?? (await (await (browser ??= launchLightChromium())).newPage({ viewport }));
      pages.set(id, page);
      await page.goto(url);
    },
    async stopSession(id) {
      const page = pages.get(id);
      pages.delete(id);
      // One that has crashed or hung can't be cleaned, and makes way for a new one.
      if (page)
        await clean(page).then(
          () => idlePages.push(page),
          () => page.close(),
        );
      return {};
    },
    async startDebugSession(_id, url) {
      await debugBrowser?.close();
      debugBrowser = await launchChromium({ headless: false });
      await (await debugBrowser.newPage({ viewport })).goto(url);
    },
    async stop() {
      await Promise.all([(await browser)?.close(), debugBrowser?.close()]);
    },
  };
}
