// Plain clients that are players, with keys or member tokens.
import { createHmac } from 'node:crypto';
import { bodyOf, request, SHORT, Table } from './client.js';

export const MEMBER_SECRET = 'a secret for the tests, of more than 32 bytes';

/** Signs a token as the manual does. `exp` is an hour away unless the claims say otherwise. */
export function memberToken(claims, { secret = MEMBER_SECRET, alg = 'HS256' } = {}) {
  const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const signed = `${encode({ alg })}.${encode({ exp: Math.floor(Date.now() / 1000) + 3600, ...claims })}`;
  return `${signed}.${
    alg === 'none'
      ? ''
      : createHmac(`sha${alg.slice(2)}`, secret)
          .update(signed)
          .digest('base64url')
  }`;
}

/** One device of one player. `key` may be a member token. */
export class Person {
  constructor(url, key, player) {
    Object.assign(this, { url, key, player });
  }

  static async named(url, name, device) {
    const { key, player } = bodyOf(await request(`${url}/v1/players`, { body: { name, device } }), 201);
    return new Person(url, key, player);
  }

  /** Gives the response whatever it is. The path is what follows `/v1`. */
  send(method, path, body, url = this.url) {
    return request(`${url}/v1${path}`, { method, body, token: this.key });
  }

  async me(url) {
    return bodyOf(await this.send('GET', '/me', undefined, url));
  }

  /** Their row for this table's game, if they have one. */
  async row({ id }) {
    return (await this.me()).games.find(({ game }) => game === id);
  }

  async code() {
    return bodyOf(await this.send('POST', '/me/codes'), 201).code;
  }

  async secondDevice(device) {
    const { key, player } = bodyOf(
      await request(`${this.url}/v1/keys`, { body: { code: await this.code(), device } }),
      201,
    );
    return new Person(this.url, key, player);
  }
}

/** A lobby of these people, whose keys stand in for the table's tokens. */
export async function lobbyOf(people, { rules = SHORT, pace } = {}) {
  const [host, ...others] = people;
  const { game } = bodyOf(await host.send('POST', '/games', { rules, pace }), 201);
  for (const other of others) bodyOf(await other.send('POST', `/games/${game}/seats`, {}), 201);
  const table = new Table(
    host.url,
    game,
    people.map(({ key }) => key),
  );
  await table.read();
  return table;
}

export async function gameOf(people, options) {
  const table = await lobbyOf(people, options);
  await table.act(0, { type: 'start' });
  return table;
}

export async function finishedGameOf(people, options) {
  const table = await gameOf(people, options);
  await table.finish();
  return table;
}
