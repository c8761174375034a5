// A weekly contest with a leaderboard. After `npm install`, run `node examples/contest/server.js`.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Contest, Refusal } from './contest.js';

const {
  HOST = '127.0.0.1',
  PORT = '8080',
  CONTEST_FILE = fileURLToPath(new URL('contest.json', import.meta.url)),
} = process.env;

/** A solo game's save takes about 5 kB. */
const MAX_BODY_BYTES = 100_000;

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const pageFolder = new URL('public/', import.meta.url);
const gameFolder = new URL('dist/cdn/', import.meta.resolve('yahtzee-elements/package.json'));
/** @type {string[]} */
const gameFiles = JSON.parse(readFileSync(new URL('files.json', gameFolder), 'utf8'));

/** Every file that is served, by its path. No path from a request ever reaches the disk. */
const files = new Map([
  ['/', new URL('index.html', pageFolder)],
  ['/page.js', new URL('page.js', pageFolder)],
  ['/page.css', new URL('page.css', pageFolder)],
]);
for (const name of gameFiles) files.set(`/yahtzee/${name}`, new URL(name, gameFolder));

const contest = new Contest(CONTEST_FILE);

/**
 * @param {number} status
 * @param {unknown} value
 */
const json = (status, value) => ({ status, type: 'application/json', body: JSON.stringify(value) });

/** @param {import('node:http').IncomingMessage} request */
async function readEntry(request) {
  // Another site's form can't send this type, so it can't enter in a visitor's name.
  if (!request.headers['content-type']?.startsWith('application/json')) throw new Refusal('The entry must be JSON.');
  const chunks = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MAX_BODY_BYTES) throw new Refusal('The entry is larger than any game.');
  try {
    return JSON.parse(Buffer.concat(chunks).toString()) ?? {};
  } catch {
    throw new Refusal('The entry must be JSON.');
  }
}

/** @param {import('node:http').IncomingMessage} request */
async function answer(request) {
  const [path] = (request.url ?? '/').split('?');
  if (path === '/contest') {
    if (request.method === 'POST') {
      const { name, save } = await readEntry(request);
      contest.enter(name, save);
    }
    return json(200, contest.current);
  }
  const file = files.get(path);
  if (!file) return json(404, { error: 'There is no such page.' });
  return { status: 200, type: TYPES[extname(file.pathname)], body: readFileSync(file) };
}

const server = createServer(async (request, response) => {
  const { status, type, body } = await answer(request).catch((error) => {
    if (error instanceof Refusal) return json(400, { error: error.message });
    console.error(error);
    return json(500, { error: 'The server failed. Try again.' });
  });
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-cache' }).end(body);
});

server.listen(Number(PORT), HOST, () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`The contest is at http://${HOST}:${port}/`);
});
