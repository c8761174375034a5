// The players. They speak HTTP over bare sockets, because Node's own client costs about as much as the server does.
import { randomBytes } from 'node:crypto';
import { connect, type Socket } from 'node:net';
import type { OnlineAction } from '../../../src/online/protocol.js';
import { times } from '../../../src/rules/data.js';
import { resolveRules, rulesToJSON } from '../../../src/rules/resolve.js';
import type { Rules } from '../../../src/rules/types.js';

const SIMPLE = resolveRules('simple');

/** The most dice, sides, rolls and boxes that a game can have, with long labels and patterns of every kind. */
export const LARGEST = resolveRules({
  ...{ extends: 'simple', dice: 10, sides: 20, rolls: 10 },
  categories: times(40, (index) => ({ ...SIMPLE.categories[index % 13], id: `box-${index}`, label: 'x'.repeat(200) })),
});

/** Each turn uses all its rolls, and then the next box. */
export const actionsInTurn = (rules: Rules = SIMPLE): number => rules.rolls + 1;
export const actionsInGame = (players: number, rules: Rules = SIMPLE): number =>
  players * rules.categories.length * actionsInTurn(rules);

const socketTo = (url: string): Socket =>
  connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true }).setEncoding('latin1');

/** A kept-alive connection, for one request at a time. */
export class Connection {
  readonly #socket: Socket;
  #waiting?: { resolve(body: string): void; reject(error: Error): void };

  constructor(url: string) {
    let text = '';
    this.#socket = socketTo(url).on('data', (more: string) => {
      text += more;
      const start = text.indexOf('\r\n\r\n') + 4;
      if (start < 4 || text.length - start < Number(/content-length: (\d+)/i.exec(text)?.[1])) return;
      if (text.startsWith('HTTP/1.1 2')) this.#waiting?.resolve(text.slice(start));
      else this.#waiting?.reject(new Error(`The server refused a request:\n${text}`));
      text = '';
    });
    this.#socket.on('error', (error) => this.#waiting?.reject(error));
    this.#socket.on('close', () => this.#waiting?.reject(new Error('The server closed a connection.')));
  }

  get(path: string, token: string): Promise<string> {
    return this.send('GET', path, '', token);
  }

  /** Makes two players, and gives their keys. */
  async signUpTwo(): Promise<string[]> {
    const signUp = async (): Promise<string> => JSON.parse(await this.post('/v1/players', { name: 'Player' })).key;
    return [await signUp(), await signUp()];
  }

  post(path: string, value: object, token = ''): Promise<string> {
    return this.send('POST', path, JSON.stringify(value), token);
  }

  send(method: string, path: string, body: string, token: string): Promise<string> {
    if (this.#socket.destroyed) throw new Error('The server has closed a connection that was idle for too long.');
    this.#socket.write(
      `${method} ${path} HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n` +
        (token && `Authorization: Bearer ${token}\r\n`) +
        `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    );
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  close(): void {
    this.#socket.destroy();
  }
}

/** A game and all of its players. */
export class BenchGame {
  /** How many moves have been sent. */
  moves = 0;

  constructor(
    public connection: Connection,
    readonly path: string,
    readonly tokens: string[],
    /** The number of the latest event. */
    public length: number,
    readonly rules: Rules = SIMPLE,
  ) {}

  static async start(connection: Connection, players: number, rules: Rules = SIMPLE): Promise<BenchGame> {
    const { game, token } = JSON.parse(
      await connection.post('/v1/games', { rules: rulesToJSON(rules), name: 'Player' }),
    );
    const path = `/v1/games/${game}`;
    const tokens = [token];
    while (tokens.length < players) {
      tokens.push(JSON.parse(await connection.post(`${path}/seats`, { name: 'Player' })).token);
    }
    await connection.post(`${path}/actions`, { id: 'start', after: players, action: { type: 'start' } }, token);
    return new BenchGame(connection, path, tokens, players + 1, rules);
  }

  static async startWithKeys(connection: Connection, keys: string[]): Promise<BenchGame> {
    const path = `/v1/games/${JSON.parse(await connection.post('/v1/games', { rules: 'simple' }, keys[0])).game}`;
    for (const key of keys.slice(1)) await connection.post(`${path}/seats`, {}, key);
    await connection.post(`${path}/actions`, { id: 'start', after: keys.length, action: { type: 'start' } }, keys[0]);
    return new BenchGame(connection, path, keys, keys.length + 1);
  }

  /** Sends the same requests to the bare route. */
  static pretend(connection: Connection): BenchGame {
    const id = () => randomBytes(16).toString('base64url');
    return new BenchGame(connection, `/bare/${id()}`, [id(), id()], 0);
  }

  get seatInTurn(): number {
    return Math.floor(this.moves / actionsInTurn(this.rules)) % this.tokens.length;
  }

  move(): Promise<string> {
    const { rules, moves, seatInTurn } = this;
    const step = moves % actionsInTurn(rules);
    const { id: category } = rules.categories[Math.floor(moves / actionsInTurn(rules) / this.tokens.length)];
    this.moves++;
    return this.act(
      seatInTurn,
      step < rules.rolls ? { type: 'roll', held: times(step, (die) => die) } : { type: 'score', category },
    );
  }

  act(seat: number, action: OnlineAction): Promise<string> {
    // As long as a real client's id, and as scattered.
    const id = `${Math.random().toString(36)}${Math.random().toString(36)}`.padEnd(32, '0');
    return this.connection.post(`${this.path}/actions`, { id, after: this.length++, action }, this.tokens[seat]);
  }

  async play(moves: number): Promise<void> {
    for (let move = 0; move < moves; move++) await this.move();
  }

  /** Opens a stream of the events after this one. `onEvent` gets the number of each. */
  watch(url: string, onEvent: (n: number) => void = () => {}, after: number = this.length): Promise<Socket> {
    const socket = socketTo(url);
    socket.write(
      `GET ${this.path}/events?after=${after} HTTP/1.1\r\nHost: localhost\r\nAccept: text/event-stream\r\n\r\n`,
    );
    return new Promise((resolve, reject) => {
      socket.on('error', reject).once('data', (head: string) => {
        if (!head.startsWith('HTTP/1.1 200')) return reject(new Error(`The server refused a stream:\n${head}`));
        let rest = '';
        const read = (more: string): void => {
          const lines = (rest + more).split('\n');
          rest = lines.pop()!;
          for (const line of lines) if (line.startsWith('id: ')) onEvent(Number(line.slice(4)));
        };
        read(head);
        socket.on('data', read);
        resolve(socket);
      });
    });
  }
}
