// A plain client of a league's routes.
import { GameLog } from '../../../src/online/game-log.ts';
import { bodyOf, nextMove, secret, SHORT } from './client.js';
import { Person } from './players.js';

/** A person who deals with leagues. Without a key they are a guest. */
export class Entrant extends Person {
  static async named(url, name) {
    const { key, player } = await super.named(url, name);
    return new Entrant(url, key, player);
  }

  /** The same person, at one process of the server. */
  at({ url }) {
    return new Entrant(url, this.key, this.player);
  }

  async get(path) {
    return bodyOf(await this.send('GET', path));
  }

  async startLeague(changes) {
    const body = { name: 'Family', rules: SHORT, timeZone: 'UTC', ...changes };
    return bodyOf(await this.send('POST', '/leagues', body), 201).league;
  }

  join(league) {
    return this.send('POST', `/leagues/${league}/members`);
  }

  /** With no other person, this one leaves. */
  remove(league, { player } = this) {
    return this.send('DELETE', `/leagues/${league}/members/${player}`);
  }

  table(league, query = {}) {
    return this.get(`/leagues/${league}/table?${new URLSearchParams(query)}`);
  }

  /** What `GET /v1/me` says of a league. */
  async entry(league) {
    return (await this.me()).leagues.find((entry) => entry.league === league);
  }

  /** Gives today's try. */
  async begin(league) {
    const { game } = bodyOf(await this.send('POST', `/leagues/${league}/tries`));
    return new Try(this, game).read();
  }

  /** Plays today's try to its end. */
  async play(league, choose) {
    return (await this.begin(league)).finish(choose);
  }

  /** Links this person's device to another player, whom they become. */
  async mergeInto(other) {
    bodyOf(await this.send('POST', '/keys', { code: await other.code() }), 201);
  }
}

export class Try {
  events = [];

  constructor(person, id) {
    Object.assign(this, { person, id, log: new GameLog(id), path: `/games/${id}/events` });
  }

  get total() {
    return this.log.engine.state.cards[0].total;
  }

  async read() {
    return this.#see((await this.person.get(`${this.path}?after=${this.log.length}`)).events);
  }

  /** Sends an action, and gives the response whatever it is. */
  send(action, { id = secret(), after = this.log.length, by = this.person } = {}) {
    return by.send('POST', `/games/${this.id}/actions`, { id, after, action });
  }

  async act(action = nextMove(this.log), options) {
    return this.#see(bodyOf(await this.send(action, options)).events);
  }

  /** `choose` gives each move, from the log. */
  async finish(choose = nextMove) {
    while (this.log.seatInTurn !== undefined) await this.act(choose(this.log));
    return this;
  }

  #see(events) {
    for (const event of events) this.log.add(event);
    this.events.push(...events);
    return this;
  }
}
