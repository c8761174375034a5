import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { root } from '../../scripts/lib/project.js';
import { launchChromium } from '../support/browser.js';
import { serve } from '../support/server.js';
import { lookChecker } from './look.js';

export const CDN = join(root, 'dist/cdn');
export const MODULE = '<script type="module" src="/yahtzee.js"></script>';

/** A game with known dice. The parser keeps the first of two equal attributes, so `attributes` override. */
export const tag = (attributes = '') => `<yahtzee-game ${attributes} seed="1" roll-duration="0"></yahtzee-game>`;

/** The URL of the lazy chunk of this name, whatever its hash and its retry query. */
export const chunk = (name) => new RegExp(`/${name}-[0-9a-f]+\\.js`);

/** Gives the calling suite a browser and a server for `dist/cdn`, and closes each test's pages after it. */
export function useSite(launch = launchChromium) {
  let pages = 0;
  const contexts = [];

  const site = {
    /** Opens a URL in a new tab. `init` runs before the page's scripts; `errors` gathers what it throws or logs. */
    async visit(url, { context, init, block, ...options } = {}) {
      if (!context) {
        context = await site.browser.newContext({ viewport: { width: 1000, height: 900 }, ...options });
        contexts.push(context);
      }
      const page = await context.newPage();
      const [errors, requests] = [[], []];
      page.on('pageerror', (error) => errors.push(`Uncaught: ${error.message}`));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('request', (request) => request.url().endsWith('.ico') || requests.push(request.url()));
      if (init) await page.addInitScript(init);
      if (block) await page.route(block, (route) => route.abort());
      await page.goto(url);
      return { page, context, url, errors, requests, game: page.locator('yahtzee-game').first() };
    },

    /** Serves a page, and returns its URL. */
    publish(body, { script = MODULE, doctype = '<!doctype html>', headers } = {}) {
      const path = `/page-${++pages}.html`;
      site.server.routes.set(path, { body: `${doctype}${script}${body}`, headers });
      return site.server.url + path;
    },

    open: (body, { script, doctype, headers, ...options } = {}) =>
      site.visit(site.publish(body, { script, doctype, headers }), options),
  };

  before(async () => {
    [site.browser, site.server] = await Promise.all([launch(), serve({ folder: CDN })]);
    site.assertPlainLook = lookChecker(site.browser, site.publish(tag()));
  });
  afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));
  after(() => Promise.all([site.browser?.close(), site.server?.close()]));
  return site;
}
