import { isKey, type Me, type Person } from '../online/player-protocol.js';
import { ServerApi, type ServerError } from '../online/server-api.js';
import type { OnlinePlayers, SpareKey } from '../storage/online-players.js';
import type { StoredValue } from '../storage/stored-value.js';
import { createCode, createPlayer, fetchMe, giveUpKey, useCode, type PlayerKey } from './player-requests.js';
import { StoredKeys } from './stored-keys.js';

/** How long a key that the server refuses is tried again. */
const KEEP_REFUSED_MS = 90 * 24 * 60 * 60_000;

export interface AccountSetup {
  readonly server: string;
  readonly stored: StoredValue<OnlinePlayers>;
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
  /** Why a spare key could not be taken up, the last time that one couldn't. */
  spareFailure?: ServerError;
  readonly #keys: StoredKeys;
  #known?: { token: string; me: Me };
  /** The keys that the server doesn't know. They stay stored, since a server that is started on the wrong database knows none. */
  readonly #refused = new Set<string>();
  /** Whose each spare key is, where that is another player. */
  readonly #owners = new Map<string, Person>();
  /** The key that this tab has had made. Another tab may have had one made at the same moment, and only one is stored. */
  #madeKey?: string;
  /** The stored key when this tab last looked. */
  #followedKey?: string;
  /** Whether an earlier visit has left a spare key, and none in use, so that nobody would think of a refresh. */
  #hasWaitingKey: boolean;
  #signingUp?: Promise<void>;
  #sortingKeys?: Promise<void>;
  /** Counts the requests for `me`, so that an older answer never replaces a newer one. */
  #attempt = 0;
  #latestRefresh?: Promise<void>;
  /** The token that the latest refresh began with. */
  #askedWith?: string;

  constructor(private readonly setup: AccountSetup) {
    this.api = new ServerApi(setup.server, () => this.token);
    this.stored = setup.stored;
    this.#keys = new StoredKeys(setup.stored, setup.server);
    this.#followedKey = this.#keys.own?.key;
    this.#hasWaitingKey = !this.#keys.own && this.#keys.spares.length > 0;
  }

  get server(): string {
    return this.setup.server;
  }

  get isMember(): boolean {
    return !!this.setup.memberToken();
  }

  /** What proves who the player is. There is none before they first play online, or after they have been signed out. */
  get token(): string | undefined {
    return this.setup.memberToken() || (this.isSignedOut ? undefined : this.#keys.own?.key);
  }

  /** Whether the server has stopped accepting this device's key. */
  get isSignedOut(): boolean {
    const { own } = this.#keys;
    return !this.isMember && !!own && this.hasRefused(own.key);
  }

  /** The server's latest answer about this player. */
  get me(): Me | undefined {
    return this.#known?.token === this.token ? this.#known?.me : undefined;
  }

  /** Another player to whom this browser has a spare key. Only the person here can say whether that is them too. */
  get otherPlayer(): (Person & { readonly key: string }) | undefined {
    const spare = this.#keys.spares.find(({ key }) => this.#owners.has(key));
    return spare && this.me && !this.isMember ? { ...this.#owners.get(spare.key)!, key: spare.key } : undefined;
  }

  hasSpare(key: string): boolean {
    return this.#keys.spares.some((spare) => spare.key === key);
  }

  hasRefused(key: string): boolean {
    return this.#refused.has(key);
  }

  /** Asks the server about the player. It never rejects: see `failure`. */
  refresh(): Promise<void> {
    this.#askedWith = this.token;
    return (this.#latestRefresh = this.#refresh(++this.#attempt));
  }

  /** As `refresh()`, unless any feature has asked about this player already. Then it waits for that answer. */
  async refreshOnce(): Promise<void> {
    await (this.me || this.#askedWith === this.token ? this.#latestRefresh : this.refresh());
  }

  /** Refreshes if another tab has changed the key, or one is waiting to be taken up. */
  followStorage(): void {
    this.stored.refresh();
    if (this.#hasWaitingKey || this.#keys.own?.key !== this.#followedKey) void this.refresh();
  }

  /** Makes sure that there is a player, with this name. Call it before anything that takes a seat. */
  signUp(name: string): Promise<void> {
    return (this.#signingUp ??= this.#signUp(name).finally(() => (this.#signingUp = undefined)));
  }

  /** Makes this device the player whose code this is. A player that it was before becomes part of that one. */
  async link(code: string): Promise<void> {
    await this.refresh();
    const { player, key } = await useCode(this.api, code, this.token);
    // It wins over a key that a sign-up has stored meanwhile, since the person has said who they are.
    this.#keys.use(player, key);
    this.#followedKey = key;
    await this.refresh();
  }

  /** Drops this device's key, once the server has. */
  forget(): void {
    if (!this.isMember) this.#keys.dropOwn();
    this.#known = this.#madeKey = this.failure = undefined;
    this.#followedKey = this.#keys.own?.key;
    this.setup.onChange();
  }

  /** Drops the spare key to `otherPlayer`. */
  forgetSpare(key: string): void {
    this.#keys.dropSpare(key);
    this.setup.onChange();
  }

  async #refresh(attempt: number): Promise<void> {
    this.stored.refresh();
    this.#hasWaitingKey = false;
    const hadKey = !!this.#followedKey;
    this.#followedKey = this.#keys.own?.key;
    if (!this.#followedKey) this.#madeKey = undefined;
    if (!this.isMember && !this.#followedKey && !hadKey && !this.#keys.spares.length) return;
    await this.#askAboutMe(attempt);
    if (!this.isMember && attempt === this.#attempt && !this.failure?.isTemporary) {
      const before = this.token;
      const hadSecondKey = !!this.#madeKey && this.#madeKey !== before;
      await (this.#sortingKeys ??= this.#sortKeys().finally(() => (this.#sortingKeys = undefined)));
      if (hadSecondKey || this.token !== before) await this.#askAboutMe(attempt);
    }
    // Whoever waits for this refresh needs the answer of the one that has overtaken it.
    if (attempt !== this.#attempt) return this.#latestRefresh;
    this.setup.onChange();
  }

  async #askAboutMe(attempt: number): Promise<void> {
    // A key that has been refused is tried too, since the server may know it again.
    const token = this.setup.memberToken() || this.#keys.own?.key;
    try {
      const known = token ? { token, me: await this.#fetchMe(token) } : undefined;
      if (attempt !== this.#attempt) return;
      this.#known = known;
      this.failure = undefined;
    } catch (error) {
      if (attempt === this.#attempt) this.failure = error as ServerError;
    }
  }

  async #fetchMe(token: string): Promise<Me> {
    try {
      const me = await fetchMe(this.api, token);
      this.#refused.delete(token);
      return me;
    } catch (error) {
      if ((error as ServerError).code === 'bad-token' && isKey(token)) this.#refused.add(token);
      throw error;
    }
  }

  /** Deals with each key besides the one in use. What fails is tried again at the next refresh. */
  async #sortKeys(): Promise<void> {
    await this.#giveUpMadeKey();
    for (const spare of this.#keys.spares) {
      // Until the server has said who this device is, a spare can't be told from another key to the same player.
      const isSettled = this.token && (!this.me || this.hasRefused(spare.key) || this.#owners.has(spare.key));
      if (!isSettled) await this.#trySpare(spare).catch((error) => this.#spareFailed(spare, error));
    }
  }

  /** The key that another tab has stored wins, and gets the seats that this tab's has taken meanwhile. */
  async #giveUpMadeKey(): Promise<void> {
    const { token } = this;
    if (!this.#madeKey || !token || this.#madeKey === token) return;
    try {
      await giveUpKey(this.api, this.#madeKey, token);
    } catch (error) {
      if ((error as ServerError).code !== 'bad-token') return;
    }
    this.#madeKey = undefined;
  }

  async #trySpare(spare: SpareKey): Promise<void> {
    const { player, name } = await this.#fetchMe(spare.key);
    if (!this.token) {
      // With a key of its own, this device can be signed out apart from the one that made the backup.
      this.#keep(spare.refusedAt ? spare : await useCode(this.api, await createCode(this.api, spare.key)));
    } else if (player !== this.me?.player) {
      return void this.#owners.set(spare.key, { player, name });
    }
    this.#keys.dropSpare(spare.key);
  }

  #spareFailed({ key, refusedAt = 0 }: SpareKey, error: ServerError): void {
    this.spareFailure = error;
    // A backup's key goes at once, since the file still has it.
    if (error.code === 'bad-token' && Date.now() - refusedAt > KEEP_REFUSED_MS) this.#keys.dropSpare(key);
  }

  async #signUp(name: string): Promise<void> {
    await this.refresh();
    if (!this.token) {
      this.#keep(await createPlayer(this.api, name));
      if (this.token !== this.#madeKey) await this.refresh();
    } else if (!this.isMember && this.me?.name !== name) await this.api.request('PATCH', '/me', { name });
  }

  /** Stores a key, unless another tab has just stored one. */
  #keep({ player, key }: PlayerKey): void {
    this.stored.refresh();
    if (!this.token || this.token === key) this.#keys.use(player, key);
    this.#madeKey = key;
    this.#followedKey = this.#keys.own?.key;
  }
}
