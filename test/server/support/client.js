// A plain client of the protocol, which shares no code with the widget's.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { get } from 'node:http';
import { until } from '../../../scripts/lib/processes.js';
import { GameLog } from '../../../src/online/game-log.ts';

/** House rules for a game of two rounds. */
export const SHORT = { extends: 'simple', categories: ['ones', 'chance'] };

/** The rules with the longest turns that a server takes. */
export const LARGEST = {
  extends: 'simple',
  dice: 10,
  sides: 20,
  rolls: 10,
  categories: Array.from({ length: 40 }, (_, index) => ({
    id: `box-${index}`,
    label: 'x'.repeat(200),
    section: 'lower',
    pattern: { type: 'any' },
    score: 'all',
  })),
};

/** Has the form of a game's id, a token or a join's id. */
export const secret = () => randomBytes(16).toString('base64url');

/** Gives `{ status, headers, body }`. With a body it is a POST by default, and a body that is text goes as it is. */
export async function request(url, { body, token, headers, method = body === undefined ? 'GET' : 'POST' } = {}) {
  const response = await fetch(url, {
    method,
    headers: {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const isJSON = response.headers.get('content-type')?.startsWith('application/json');
  return {
    status: response.status,
    headers: response.headers,
    body: await (isJSON ? response.json() : response.text()),
  };
}

export function bodyOf({ status, body }, expected = 200) {
  assert.equal(status, expected, JSON.stringify(body));
  return body;
}

export function assertRefused({ status, body }, expected, code) {
  assert.deepEqual([status, body.code], [expected, code], JSON.stringify(body));
  assert.deepEqual(Object.keys(body), ['code', 'message']);
  assert.match(body.message, /\w.*\.$/);
}

/** Opens an event stream. Its `events`, `presence`, `reactions`, `comments` and `hasEnded` follow what arrives. */
export function openStream(url, headers) {
  return new Promise((resolve, reject) => {
    const options = { agent: false, headers: { accept: 'text/event-stream', ...headers } };
    const outgoing = get(url, options, (response) => {
      const stream = {
        status: response.statusCode,
        headers: response.headers,
        events: [],
        reactions: [],
        comments: 0,
        hasEnded: false,
        close: () => outgoing.destroy(),
        reach: (n, timeout = 10_000) => until(() => stream.events.at(-1)?.n >= n, timeout),
      };
      let rest = '';
      response.setEncoding('utf8').on('data', (text) => {
        const messages = (rest + text).split('\n\n');
        rest = messages.pop();
        for (const message of messages) {
          if (message.startsWith(':')) stream.comments++;
          else if (message.startsWith('event: presence\n')) stream.presence = JSON.parse(message.split('data: ')[1]);
          else if (message.startsWith('event: reaction\n'))
            stream.reactions.push(JSON.parse(message.split('data: ')[1]));
          else {
            const [, id, data] = /^id: (\d+)\ndata: (.+)$/s.exec(message);
            stream.events.push(JSON.parse(data));
            assert.equal(stream.events.at(-1).n, Number(id));
          }
        }
      });
      response.on('error', () => {}).on('close', () => (stream.hasEnded = true));
      resolve(stream);
    }).on('error', reject);
  });
}

/** The simplest legal move: one roll, and then the first box that takes it. */
export function nextMove(log) {
  const { dice, options } = log.engine.state;
  return dice[0] ? { type: 'score', category: Object.keys(options)[0] } : { type: 'roll', held: [] };
}

/** One game, with the tokens of all its seats. `events` and `log` are what it has seen of the game. */
export class Table {
  events = [];

  constructor(url, id, tokens) {
    Object.assign(this, { url, id, tokens, log: new GameLog(id) });
  }

  static async lobby(url, { rules = SHORT, names = ['Ann', 'Ben'], pace } = {}) {
    const { game, token } = bodyOf(await request(`${url}/v1/games`, { body: { rules, name: names[0], pace } }), 201);
    const table = new Table(url, game, [token]);
    for (const name of names.slice(1)) table.tokens.push(bodyOf(await table.join({ name }), 201).token);
    await table.read();
    return table;
  }

  static async started(url, options) {
    const table = await Table.lobby(url, options);
    await table.act(0, { type: 'start' });
    return table;
  }

  path(route, url = this.url) {
    return `${url}/v1/games/${this.id}/${route}`;
  }

  join(body, url) {
    return request(this.path('seats', url), { body });
  }

  /** Sends an action, and gives the response whatever it is. */
  send(seat, action, { id = secret(), after = this.log.length, url } = {}) {
    return request(this.path('actions', url), { body: { id, after, action }, token: this.tokens[seat] });
  }

  /** Sends an action that must succeed, and gives its events. */
  async act(seat, action, options) {
    return this.see(bodyOf(await this.send(seat, action, options)).events);
  }

  move(options) {
    return this.act(this.log.seatInTurn, nextMove(this.log), options);
  }

  async finish() {
    while (this.log.seatInTurn !== undefined) await this.move();
  }

  /** The whole log, as the server has it. */
  async stored() {
    return bodyOf(await request(this.path('events'))).events;
  }

  async read() {
    return this.see(
      bodyOf(await request(this.path(`events?after=${this.log.length}`), { token: this.tokens?.[0] })).events,
    );
  }

  see(events) {
    for (const event of events) this.log.add(event);
    this.events.push(...events);
    return events;
  }

  /** A stream that counts this seat as here, if one is given, and hears who else is. */
  async visit(seat, url) {
    const headers = seat === undefined ? {} : { authorization: `Bearer ${this.tokens[seat]}` };
    const stream = await openStream(this.path('events?presence=true', url), headers);
    await until(() => stream.presence && (seat === undefined || stream.presence.here.includes(seat)));
    return stream;
  }

  stream({ after = 0, url, headers } = {}) {
    return openStream(this.path(`events?after=${after}`, url), headers);
  }
}
