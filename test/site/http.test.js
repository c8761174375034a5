// What the site sends, by itself and through the two proxies of server/deploy/.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { filesUnder, root } from '../../scripts/lib/project.js';
import { caddyIn } from '../server/support/caddy.js';
import { secret, SHORT, Table } from '../server/support/client.js';
import { startServer, until } from '../server/support/index.js';
import { nginxIn } from '../server/support/nginx.js';
import { open, previewIn, send } from './support.js';

let server, url;
before(async () => {
  server = await startServer({ processes: 1, flags: ['--origin', 'https://a.example'] });
  [{ url }] = server.processes;
});
after(() => server?.stop());

const built = (name) => readFileSync(join(root, 'dist/cdn', name));

describe('/widget/', () => {
  const names = filesUnder('dist/cdn').map((file) => file.slice('dist/cdn/'.length));

  it('has every file of dist/cdn/ for any site, and only hashed names are kept without asking', async () => {
    for (const name of names) {
      const { status, headers, body } = await send(`${url}/widget/${name}?1`, {
        headers: { origin: 'https://b.example' },
      });
      assert.deepEqual([status, headers['access-control-allow-origin']], [200, '*'], name);
      assert.ok(body.equals(built(name)), name);
      const isEntry = /^(yahtzee|embed|reserve|files|themes|push-worker)\b/.test(name);
      assert.equal(headers['cache-control'], isEntry ? 'no-cache' : 'public, max-age=31536000, immutable', name);
    }
  });

  it('compresses with no proxy, and answers 304 for what has not changed', async () => {
    const address = `${url}/widget/yahtzee.js`;
    for (const [accepted, encoding, decompress] of [
      ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
      ['gzip', 'gzip', gunzipSync],
    ]) {
      const { headers, body } = await send(address, { headers: { 'accept-encoding': accepted } });
      assert.deepEqual([headers['content-encoding'], headers.vary], [encoding, 'accept-encoding']);
      assert.match(headers['content-type'], /javascript/);
      assert.ok(decompress(body).equals(built('yahtzee.js')));
      assert.equal((await send(address, { headers: { 'if-none-match': headers.etag } })).status, 304);
      assert.equal((await send(address, { headers: { 'if-none-match': 'W/"older"' } })).status, 200);
    }
  });

  it('has nothing else, and lets no cache remember that', async () => {
    for (const name of ['', 'themes', 'menu-00000000.js', 'yahtzee.js.br', '..%2Fpackage.json']) {
      const { status, headers } = await send(`${url}/widget/${name}`);
      assert.deepEqual([status, headers['cache-control']], [404, 'no-store'], name);
    }
  });
});

describe("a link's preview", () => {
  it('says what kind of link it is, and stays out of search engines and referrers', async () => {
    for (const [query, title] of [
      ['', /^Yahtzee!$/],
      [`?yahtzee=${secret()}`, /game/],
      [`?from=chat&yahtzee=c1${secret()}`, /game/],
      [`?yahtzee=league.${secret()}`, /league/],
      ['?yahtzee=c1.e30.0', /beat/],
    ]) {
      const page = await send(`${url}/${query}`);
      const preview = previewIn(page);
      assert.match(preview.title, title);
      assert.match(preview.description, /\w\.$/);
      assert.equal(preview.image, `${url}/site/preview.png`);
      assert.equal(page.headers['x-robots-tag'], query ? 'noindex' : undefined);
      assert.equal(page.headers['referrer-policy'], 'no-referrer');
    }
    const { body } = await send(`${url}/site/preview.png`);
    assert.deepEqual([body.readUInt32BE(16), body.readUInt32BE(20)], [1200, 630]);
  });

  it('is the same for a real game as for any other text', async () => {
    const { id } = await Table.lobby(url);
    const pageFor = async (link) => `${(await send(`${url}/?yahtzee=${encodeURIComponent(link)}`)).body}`;
    for (const link of [secret(), '"><b>']) assert.equal(await pageFor(link), await pageFor(id));
  });

  it('takes no markup from a header', async () => {
    for (const name of ['host', 'x-forwarded-host', 'x-forwarded-proto', 'x-forwarded-prefix', 'accept-language']) {
      const page = await send(`${url}/`, { headers: { [name]: '/x"><b>odd' } });
      assert.equal(page.status, 200, name);
      assert.doesNotMatch(`${page.body}`, /odd/, name);
    }
  });
});

for (const [name, start, visitors, pictureAt] of [
  ['Caddy', (folder) => caddyIn(folder, url), ['127.0.0.2', '127.0.0.3'], (address) => address],
  // nginx's $host has no port.
  ['nginx', (folder) => nginxIn(folder, [url]), ['127.0.0.4', '127.0.0.5'], (address) => address.replace(/:\d+/, '')],
]) {
  describe(`behind ${name}`, () => {
    let proxy;
    before(async () => {
      mkdirSync(join(server.folder, name));
      proxy = await start(join(server.folder, name));
    });
    after(() => proxy?.stop());

    it("a preview has its picture's public address", async () => {
      const { image } = previewIn(await send(`${proxy.url}/?yahtzee=${secret()}`, { ca: proxy.ca }));
      assert.equal(image, `${pictureAt(proxy.url)}/site/preview.png`);
    });

    it('each move arrives while its stream is open', async (t) => {
      const table = await Table.started(url);
      const headers = { accept: 'text/event-stream', 'accept-encoding': 'gzip, br' };
      const stream = await open(table.path('events', proxy.url), { ca: proxy.ca, headers });
      t.after(() => stream.destroy());
      let text = '';
      stream.on('data', (bytes) => (text += bytes));
      for (let moves = 0; moves < 3; moves++) {
        await table.move();
        await until(() => text.includes(`id: ${table.log.length}\n`), 20_000);
      }
    });

    it("rate limits go by the visitor's own address", async () => {
      async function create(localAddress, claimed) {
        const headers = { 'content-type': 'application/json', 'x-forwarded-for': claimed };
        const body = JSON.stringify({ rules: SHORT, name: 'Ann' });
        return (await send(`${proxy.url}/v1/games`, { method: 'POST', ca: proxy.ca, localAddress, headers, body }))
          .status;
      }
      const [busy, other] = visitors;
      for (let game = 0; game < 60; game++) assert.equal(await create(busy, other), 201);
      assert.equal(await create(busy, '127.0.0.9'), 429);
      assert.equal(await create(other, busy), 201);
    });
  });
}
