// The server's own page, in a browser.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import Fastify from 'fastify';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { root } from '../../scripts/lib/project.js';
import { site } from '../../server/src/site/index.ts';
import { Tab } from '../online/support.js';
import { secret } from '../server/support/client.js';
import { launchServer, startServer, until } from '../server/support/index.js';
import { nginxIn } from '../server/support/nginx.js';
import { openPage } from '../support/browser.js';
import { playTurns, stateOf, useLazyParts } from '../support/game.js';
import { scratchFolder } from '../support/npm.js';
import './support.js';

let browser, server, proxy;
before(async () => {
  // The whole browser, since its headless shell installs no apps.
  [browser, server] = await Promise.all([launchChromium(), startServer({ processes: 1 })]);
  mkdirSync(join(server.folder, 'prefix'));
  proxy = await nginxIn(join(server.folder, 'prefix'), [server.processes[0].url]);
});
after(() => Promise.all([browser?.close(), proxy?.stop(), server?.stop()]));

async function visit(t, address, options) {
  const visitor = await openPage(browser, { reducedMotion: 'reduce', ...options });
  t.after(() => visitor.page.close());
  return { ...visitor, response: await visitor.page.goto(address) };
}

it('plays under a path and a strict policy, with the solver as WebAssembly in a worker', async (t) => {
  const { page, errors, requests, response } = await visit(t, `${proxy.url}/`, {
    viewport: { width: 320, height: 568 },
  });
  const policy = response.headers()['content-security-policy'];
  assert.match(policy, /default-src 'self'/);
  assert.doesNotMatch(policy, /'unsafe-|\*/);
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  const game = page.locator('yahtzee-game');
  await playTurns(page, 1);
  assert.deepEqual(await game.evaluate((one) => [one.rules, one.keepHolds, one.runningTotals]), [
    'official',
    true,
    true,
  ]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await useLazyParts(page);
  assert.match(workers[0], /^blob:/);
  // The smallest module there is. The solver would fall back in silence.
  await page.evaluate(async () => void (await WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]))));

  assert.deepEqual(errors, []);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith('blob:') && !url.startsWith(`${proxy.url}/`)),
    [],
  );
});

it('invites to its own address under that path', async (t) => {
  const { page, errors } = await visit(t, `${proxy.url}/?from=chat`);
  const link = await new Tab(page).create('Ann');
  assert.ok(link.startsWith(`${proxy.url}/?yahtzee=`), link);
  assert.deepEqual(errors, []);
});

it("installs as an app, and speaks the visitor's language", async (t) => {
  const { page } = await visit(t, `${proxy.url}/?yahtzee=c1.e30.0`, { locale: 'de-AT' });
  await page.locator('yahtzee-game [lang^="de"] [part~="status"]').waitFor();
  const devtools = await page.context().newCDPSession(page);
  const { manifest, errors } = await devtools.send('Page.getAppManifest');
  assert.deepEqual([manifest.startUrl, manifest.scope, errors], [`${proxy.url}/`, `${proxy.url}/`, []]);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
});

it('with --members-only, says where members play, and offers the other ways to', async (t) => {
  const env = { ...process.env, YAHTZEE_MEMBER_SECRET: secret() + secret() };
  const flags = ['--port', '0', '--members-only', '--database', join(server.folder, 'members.db')];
  const program = await launchServer(flags, { env }).listening();
  t.after(() => program.end('SIGKILL'));
  const { page, errors } = await visit(t, `${program.url}/?yahtzee=${secret()}`);
  await page.getByText('are for members').waitFor();
  await page.locator('[part~="roll-button"]').waitFor();
  assert.equal(await page.locator('[part~="online"]').count(), 0);
  await playTurns(page, 1);
  assert.deepEqual(errors, []);
});

it('goes on through an upgrade, fetches the new entry, and opens with the server away', async (t) => {
  const folder = scratchFolder();
  t.after(() => rmSync(folder, { recursive: true }));
  for (const name of ['public', 'widget']) {
    cpSync(join(root, 'server', name), join(folder, name), {
      recursive: true,
      filter: (path) => !/\.(br|gz)$/.test(path),
    });
  }
  const inWidget = (name) => join(folder, 'widget', name);
  let app;
  t.after(() => app.close());
  function serve(port) {
    // As in a tarball.
    utimesSync(inWidget('yahtzee.js'), 0, 0);
    app = Fastify({ forceCloseConnections: true }).register(site, { folder, membersOnly: false });
    return app.listen({ host: '127.0.0.1', port });
  }
  const url = await serve(0);
  const { page, requests } = await visit(t, url);
  await until(() => page.evaluate(() => !!navigator.serviceWorker.controller));
  await playTurns(page, 1);

  // The next release differs only in the hash that its chunks have in their names.
  await app.close();
  const oldName = readdirSync(inWidget('')).find((name) => /^solver-\w+\.js$/.test(name));
  const [oldHash, newHash] = [/-(\w+)\.js/.exec(oldName)[1], '0badcafe'];
  for (const name of readdirSync(inWidget('')).filter((name) => name.endsWith('.js'))) {
    writeFileSync(inWidget(name), readFileSync(inWidget(name), 'utf8').replaceAll(oldHash, newHash));
    renameSync(inWidget(name), inWidget(name.replace(oldHash, newHash)));
  }
  await serve(Number(new URL(url).port));
  const entry = () => page.evaluate(async () => (await fetch('widget/yahtzee.js')).text());
  assert.ok((await entry()).includes(newHash));

  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await useLazyParts(page);
  assert.ok(requests.includes(`${url}/widget/${oldName}`));

  const { cards } = await stateOf(page);
  await app.close();
  await page.goto(`${url}/?from=home-screen`);
  await page.locator('[part~="roll-button"]').waitFor();
  assert.deepEqual((await stateOf(page)).cards, cards);
  await playTurns(page, 1);
});
