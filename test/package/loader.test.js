import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { root } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { serve } from '../support/server.js';

const { buildCDN } = await tsImport('../../scripts/build/cdn.ts', import.meta.url);

const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types lit-html";
const KINDS = { module: 'yahtzee.js', classic: 'yahtzee.classic.js' };

describe("the CDN build's loader", () => {
  const folder = mkdtempSync(join(tmpdir(), 'yahtzee-loader-'));
  const chunk = (name) => `/${readdirSync(folder).find((file) => file.startsWith(name) && file.endsWith('.js'))}`;
  let browser, site, cdn, cdnWithoutCORS;

  before(async () => {
    await buildCDN(join(root, 'test/package/lazy-fixture/entry.js'), folder);
    browser = await launchChromium();
    site = await serve({ folder });
    cdn = await serve({ folder, headers: { 'access-control-allow-origin': '*' } });
    cdnWithoutCORS = await serve({ folder });
  });

  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

  after(async () => {
    await Promise.all([browser, site, cdn, cdnWithoutCORS].map((open) => open?.close()));
    rmSync(folder, { recursive: true });
  });

  /** Opens a page that loads these scripts. A module's exports are then copied to where the classic script puts them. */
  async function open(kind, urls, { policy = '', charset = 'utf-8' } = {}) {
    const script = (type, url) => `<script type="${type}" nonce="abc" src="${url}"></script>`;
    const tags = urls.map((url) => script(kind === 'module' ? 'module' : '', url));
    if (kind === 'module') tags.push(script('module', '/expose.js'));
    site.routes.set('/expose.js', `import * as all from '${urls.at(-1)}'; globalThis.Yahtzee = all;`);
    site.routes.set('/', {
      body: `<!doctype html><body>${tags.join('')}`,
      headers: { 'content-type': `text/html; charset=${charset}`, 'content-security-policy': policy },
    });
    const opened = await openPage(browser);
    await opened.page.goto(site.url);
    return opened;
  }

  async function assertChunksWork(page) {
    const seen = await page.evaluate(async () => {
      const { loadLeft, loadRight, readCount } = globalThis.Yahtzee;
      const [left, again, readVisitors] = await Promise.all([loadLeft(), loadLeft(), loadRight()]);
      left.visit();
      again.visit();
      return [globalThis.entryRuns, readCount(), readVisitors(), document.querySelector('p').textContent];
    });
    assert.deepEqual(seen, [1, 2, ['左 1', '左 2'], 'würfeln 🎲']);
  }

  for (const [kind, file] of Object.entries(KINDS)) {
    describe(`in the ${kind} script`, () => {
      const worksWith = (name, urls, options) =>
        it(`works ${name}`, async () => {
          const { page, errors } = await open(kind, urls(), options);
          await assertChunksWork(page);
          assert.deepEqual(errors, []);
        });

      it('fetches one file, and a chunk only when asked, and once', async () => {
        const { page, requests } = await open(kind, [`/${file}`]);
        const fetched = () =>
          requests
            .map((url) => url.slice(site.url.length))
            .filter((path) => !/^\/(expose.js|favicon.ico)?$/.test(path));
        assert.deepEqual(fetched(), [`/${file}`]);
        await page.evaluate(() => globalThis.Yahtzee.loadLeft().then(globalThis.Yahtzee.loadLeft));
        assert.deepEqual(fetched().sort(), [chunk('left'), chunk('shared'), `/${file}`]);
      });

      it("gives the entry's exports and no others", async () => {
        const { page } = await open(kind, [`/${file}`]);
        assert.deepEqual(await page.evaluate(() => Object.keys(globalThis.Yahtzee).sort()), [
          'loadLeft',
          'loadRight',
          'loadShared',
          'readCount',
        ]);
      });

      it('gives a module that is both imported by other chunks and loaded lazily itself', async () => {
        const { page } = await open(kind, [`/${file}`]);
        const visitors = await page.evaluate(async () => {
          const shared = await globalThis.Yahtzee.loadShared();
          (await globalThis.Yahtzee.loadLeft()).visit();
          return shared.visitors;
        });
        assert.deepEqual(visitors, ['左 1']);
      });

      worksWith('with a query', () => [`/${file}?v=2`]);
      worksWith('under another name', () => {
        site.routes.set('/renamed.js', readFileSync(join(folder, file), 'utf8'));
        return ['/renamed.js'];
      });
      worksWith('from another origin', () => [`${cdn.url}/${file}`]);
      worksWith('from two URLs', () => [`/${file}`, `${cdn.url}/${file}`], { policy: TRUSTED_TYPES });
      worksWith('in a page that is not UTF-8', () => [`/${file}`], { charset: 'windows-1252' });
      worksWith("under default-src 'self'", () => [`/${file}`], { policy: "default-src 'self'" });
      worksWith('under a nonce', () => [`/${file}`], { policy: "script-src 'nonce-abc'" });
      worksWith('under a nonce, from another origin', () => [`${cdn.url}/${file}`], {
        policy: "script-src 'nonce-abc'",
      });
      worksWith('under Trusted Types', () => [`/${file}`], { policy: TRUSTED_TYPES });

      it('works under Trusted Types and a nonce, from another origin', async () => {
        const { page } = await open(kind, [`${cdn.url}/${file}`], {
          policy: `script-src 'nonce-abc'; ${TRUSTED_TYPES}`,
        });
        await assertChunksWork(page);
      });

      const faults = {
        'a chunk is not found': ['left', { status: 404 }],
        "a chunk's dependency is not found": ['shared', { status: 404 }],
        'the server sends a page for a chunk': ['shared', { body: '<p>', headers: { 'content-type': 'text/html' } }],
        'a chunk comes empty': ['left', ''],
      };
      for (const [fault, [name, response]] of Object.entries(faults)) {
        it(`rejects while ${fault}, and then recovers`, async () => {
          for (const server of [site, cdn]) {
            const { page } = await open(kind, [`${server.url}/${file}`]);
            const load = () =>
              page.evaluate(() =>
                globalThis.Yahtzee.loadLeft().then(
                  () => 'loaded',
                  (error) => error instanceof Error,
                ),
              );
            server.routes.set(chunk(name), response);
            const outcomes = [await load(), await load()];
            server.routes.delete(chunk(name));
            assert.deepEqual(outcomes, [true, true]);
            await assertChunksWork(page);
          }
        });
      }
    });
  }

  describe('in the classic script alone', () => {
    it('works from an origin that sends no CORS headers', async () => {
      const { page, errors } = await open('classic', [`${cdnWithoutCORS.url}/${KINDS.classic}`]);
      await assertChunksWork(page);
      assert.deepEqual(errors, []);
    });
  });
});
