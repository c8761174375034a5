import type { OnlinePlayers, SpareKey, StoredPlayer } from '../storage/online-players.js';
import type { StoredValue } from '../storage/stored-value.js';

/** The keys that this browser has for one server. Those for other servers are out of its reach. */
export class StoredKeys {
  constructor(
    private readonly stored: StoredValue<OnlinePlayers>,
    private readonly server: string,
  ) {}

  /** The one in use. */
  get own(): StoredPlayer | undefined {
    return this.stored.value.players.find(({ server }) => server === this.server);
  }

  get spares(): SpareKey[] {
    return this.stored.value.spares?.filter(({ server }) => server === this.server) ?? [];
  }

  /** Puts a key in use. One that it replaces becomes a spare, since a server on the wrong database refuses good keys. */
  use(player: string, key: string): void {
    this.stored.refresh();
    const { own, server } = this;
    const replaced = own && own.key !== key ? [{ ...own, refusedAt: Date.now() }] : [];
    this.#write([{ server, player, key }], [...replaced, ...this.spares.filter((spare) => spare.key !== key)]);
  }

  dropSpare(key: string): void {
    this.stored.refresh();
    const spares = this.spares.filter((spare) => spare.key !== key);
    this.#write(this.own ? [this.own] : [], spares);
  }

  /** A backup's key goes too, or it would take the place of the one in use. */
  dropOwn(): void {
    this.stored.refresh();
    const refused = this.spares.filter(({ refusedAt }) => refusedAt);
    this.#write([], refused);
  }

  #write(own: StoredPlayer[], ownSpares: SpareKey[]): void {
    const { value } = this.stored;
    const isElsewhere = ({ server }: StoredPlayer): boolean => server !== this.server;
    const spares = [...ownSpares, ...(value.spares?.filter(isElsewhere) ?? [])];
    const players = [...value.players.filter(isElsewhere), ...own];
    this.stored.set({ ...value, players, spares: spares.length ? spares : undefined });
  }
}
