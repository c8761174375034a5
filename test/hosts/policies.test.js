import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { YahtzeeEngine } from 'yahtzee-elements/engine';
import { solve } from 'yahtzee-elements/solver';
import { serve } from '../support/server.js';
import { part, playSome, stateOf, useLazyParts } from './play.js';
import { CDN, MODULE, tag, useSite } from './site.js';

/** Runs before the page: notes each violation of its policy, and each Worker that answers. */
function watch() {
  window.seen = { violations: [], workerAnswered: false };
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
    window.seen.violations.push(`${effectiveDirective} ${blockedURI}`),
  );
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', () => (window.seen.workerAnswered = true));
    }
  };
}

const policy = (text) => ({ 'content-security-policy': text });

describe("a host page's origin and policy", () => {
  const site = useSite();
  let open, closed, strategy;

  before(async () => {
    open = await serve({ folder: CDN, headers: { 'access-control-allow-origin': '*' } });
    closed = await serve({ folder: CDN });
    strategy = await solve(new YahtzeeEngine().rules);
  });
  after(() => Promise.all([open?.close(), closed?.close()]));

  /** Plays, checks the look, and uses the lazy parts. Whatever path the solver takes, its figure must be Node's. */
  async function useAll({ game, errors }) {
    await playSome(game);
    await site.assertPlainLook(game);
    const best = strategy.rank(await stateOf(game))[0].expected.toFixed(1);
    assert.match(await useLazyParts(game), new RegExp(best));
    assert.deepEqual(
      errors.filter((error) => error.startsWith('Uncaught')),
      [],
    );
    const { violations, workerAnswered } = await game.evaluate(() => window.seen);
    return { violations: violations.sort(), workerAnswered };
  }

  const UNHINDERED = { violations: [], workerAnswered: true };

  it('the module from another origin solves in a Worker, and asks only for its own files', async () => {
    const script = `<script type="module" src="${open.url}/yahtzee.js"></script>`;
    const opened = await site.open(tag(), { script, init: watch });
    assert.deepEqual(await useAll(opened), UNHINDERED);
    const ours = (url) => url.startsWith('blob:') || (url.startsWith(`${open.url}/`) && url.endsWith('.js'));
    assert.deepEqual(
      opened.requests.filter((url) => !ours(url)),
      [opened.url],
    );
    assert.deepEqual(opened.errors, []);
  });

  it('the classic script from an origin without CORS headers solves in a Worker', async () => {
    const script = `<script src="${closed.url}/yahtzee.classic.js"></script>`;
    assert.deepEqual(await useAll(await site.open(tag(), { script, init: watch })), UNHINDERED);
  });

  it('the classic script from file:// solves in a Worker', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'yahtzee-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'page.html');
    writeFileSync(
      file,
      `<!doctype html><script src="${pathToFileURL(join(CDN, 'yahtzee.classic.js'))}"></script>${tag()}`,
    );
    assert.deepEqual(await useAll(await site.visit(pathToFileURL(file).href, { init: watch })), UNHINDERED);
  });

  it("default-src 'self' is violated only by the tries at a Worker and at WebAssembly", async () => {
    assert.deepEqual(await useAll(await site.open(tag(), { headers: policy("default-src 'self'"), init: watch })), {
      violations: ['script-src wasm-eval', 'worker-src blob'],
      workerAnswered: false,
    });
  });

  it('the policy that the manual recommends is never violated', async () => {
    const headers = policy(
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src 'self'",
    );
    assert.deepEqual(await useAll(await site.open(tag(), { headers, init: watch })), UNHINDERED);
  });

  for (const script of [MODULE, '<script src="/yahtzee.classic.js"></script>']) {
    it(`Trusted Types that allow lit-html are violated only by the try at a Worker: ${script}`, async () => {
      const headers = policy("require-trusted-types-for 'script'; trusted-types lit-html");
      assert.deepEqual(await useAll(await site.open(tag(), { script, headers, init: watch })), {
        violations: ['require-trusted-types-for trusted-types-sink'],
        workerAnswered: false,
      });
    });
  }

  it('a sandboxed iframe, where touching storage throws, plays on and says so', async () => {
    const script = '<script src="/yahtzee.classic.js"></script>';
    const url = site.publish(tag('storage-key="game"'), { script });
    const opened = await site.open(`<iframe sandbox="allow-scripts" src="${url}" width="900" height="860"></iframe>`, {
      script: '',
      init: watch,
    });
    const game = opened.page.frameLocator('iframe').locator('yahtzee-game');
    await part(game, 'notice').filter({ hasText: 'isn’t being saved' }).getByRole('button').click();
    assert.deepEqual(await useAll({ ...opened, game }), UNHINDERED);
    assert.equal(await part(game, 'notice').count(), 0);
  });

  it('the script loaded from three URLs gives one working game', async () => {
    const script = `${MODULE}<script type="module" src="${open.url}/yahtzee.js?v=2"></script>
      <script src="${closed.url}/yahtzee.classic.js"></script>`;
    const opened = await site.open(tag(), { script, init: watch });
    assert.deepEqual(await useAll(opened), UNHINDERED);
    assert.deepEqual(opened.errors, []);
  });
});
