import { isKey, type Me } from '../online/player-protocol.js';
import { isId } from '../online/protocol.js';
import { refuseAnswer, ServerApi, type ServerError } from '../online/server-api.js';
import { onlinePlayersFormat, type OnlinePlayers, type StoredPlayer } from '../storage/online-players.js';
import { StoredValue, type StorageArea } from '../storage/stored-value.js';
import { deviceName } from './device-name.js';

export interface AccountSetup {
  readonly server: string;
  /** Without one, the player lasts as long as the page. */
  readonly storageKey: string;
  readonly area: StorageArea;
  /** Empty unless the site says who is playing. */
  memberToken(): string;
  onChange(): void;
}

/** The person at this screen as a server knows them: their key, and the latest that it has said about them. */
export class Account {
  /** Sends the player's key with each request. */
  readonly api: ServerApi;
  readonly stored: StoredValue<OnlinePlayers>;
  /** Why the latest `refresh()` failed, if it did. */
  failure?: ServerError;
  #known?: { token: string; me: Me };
  /** A key that the server doesn't know. It stays stored, since a server that is started on the wrong database knows none. */
  #refusedKey?: string;
  #signingUp?: Promise<void>;
  /** Counts the requests for `me`, so that an older answer never replaces a newer one. */
  #attempt = 0;

  constructor(private readonly setup: AccountSetup) {
    this.api = new ServerApi(setup.server, () => this.token);
    this.stored = new StoredValue(setup.area, setup.storageKey, onlinePlayersFormat);
    this.stored.refresh();
  }

  get server(): string {
    return this.setup.server;
  }

  get isMember(): boolean {
    return !!this.setup.memberToken();
  }

  /** What proves who the player is. There is none before they first play online, or after they have been signed out. */
  get token(): string | undefined {
    return this.setup.memberToken() || (this.isSignedOut ? undefined : this.#storedPlayer?.key);
  }

  /** Whether the server has stopped accepting this device's key. */
  get isSignedOut(): boolean {
    return !!this.#refusedKey && this.#refusedKey === this.#storedPlayer?.key;
  }

  /** The server's latest answer about this player. */
  get me(): Me | undefined {
    return this.#known?.token === this.token ? this.#known?.me : undefined;
  }

  /** Asks the server about the player. It never rejects: see `failure`. */
  async refresh(): Promise<void> {
    this.stored.refresh();
    const { token } = this;
    const attempt = ++this.#attempt;
    if (!token) return;
    try {
      const me = readMe(await this.api.request('GET', '/me'));
      if (attempt !== this.#attempt) return;
      this.#known = { token, me };
      this.failure = undefined;
    } catch (error) {
      if (attempt !== this.#attempt) return;
      this.failure = error as ServerError;
      if (this.failure.code === 'bad-token' && isKey(token)) this.#refusedKey = token;
    }
    this.setup.onChange();
  }

  /** Makes sure that there is a player, with this name. Call it before anything that takes a seat. */
  signUp(name: string): Promise<void> {
    return (this.#signingUp ??= this.#signUp(name).finally(() => (this.#signingUp = undefined)));
  }

  /** Makes this device the player whose code this is. A player that it was before becomes part of that one. */
  async link(code: string): Promise<void> {
    await this.refresh();
    this.#keep(await this.api.request('POST', '/keys', { code, device: deviceName() }));
    await this.refresh();
  }

  /** Drops this device's key, once the server has. */
  forget(): void {
    this.#store([]);
    this.setup.onChange();
  }

  get #storedPlayer(): StoredPlayer | undefined {
    return this.stored.value.players.find(({ server }) => server === this.server);
  }

  async #signUp(name: string): Promise<void> {
    await this.refresh();
    if (!this.token) this.#keep(await this.api.request('POST', '/players', { name, device: deviceName() }));
    else if (!this.isMember && this.me?.name !== name) await this.api.request('PATCH', '/me', { name });
  }

  #keep({ player, key }: Record<string, unknown>): void {
    if (!isId(player) || !isKey(key)) refuseAnswer('a player and a key');
    this.#store([{ server: this.server, player, key }]);
  }

  #store(own: StoredPlayer[]): void {
    this.stored.update((stored) => ({
      ...stored,
      players: [...stored.players.filter(({ server }) => server !== this.server), ...own],
    }));
  }
}

function readMe(answer: Record<string, unknown>): Me {
  const lists = [answer.games, answer.invitations, answer.opponents, answer.leagues];
  return isId(answer.player) && lists.every(Array.isArray) ? (answer as unknown as Me) : refuseAnswer('a player');
}
