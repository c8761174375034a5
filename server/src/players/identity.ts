import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { isKey } from '../../../src/online/player-protocol.js';
import { createLookup } from '../database/lookup.js';
import type { Store } from '../database/store.js';
import type { Limits } from '../limits.js';
import type { Options } from '../options.js';
import { Refusal } from '../refusal.js';
import { bearerIn, hash, isSeatToken, randomPlayerId } from '../secrets.js';
import { readMemberToken, type Member } from './member-token.js';

/** The player who has sent a request. */
export interface Player {
  readonly id: string;
  readonly name: string;
  /** The id of the device whose key was sent. A member has none. */
  readonly device?: string;
  readonly isMember: boolean;
}

const isJwt = (token: string): boolean => token.includes('.');

/** Finds out who is asking. It remembers nothing between requests, so a device that is signed out is so everywhere at once. */
export class Identity {
  readonly #store: Store;
  readonly #secret?: string;
  readonly #answers = new WeakMap<FastifyRequest, Promise<Player | undefined>>();
  readonly #byKey;
  readonly #byMember;

  constructor(store: Store, { memberSecret }: Pick<Options, 'memberSecret'>) {
    this.#store = store;
    this.#secret = memberSecret;
    // Subqueries, since PostgreSQL expects a hundred keys, and for a join would scan any table that is not huge.
    this.#byKey = createLookup<[string], { device: string | null; id: string; name: string | null }>(
      store,
      (wanted) => sql`
        select asked, device, id, (select name from players where players.id = found.id) as name from (
          select value ->> 0 as asked, (select id from devices where key_hash = value ->> 1) as device,
            (select player from devices where key_hash = value ->> 1) as id
          from ${wanted}) as found`,
    );
    this.#byMember = createLookup<[string], { id: string | null; name: string }>(
      store,
      (wanted) => sql`
        select value ->> 0 as asked, (select id from players where member = value ->> 1) as id,
          (select name from players where member = value ->> 1) as name
        from ${wanted}`,
    );
  }

  /** Gives nobody for a guest, who sends a seat's token or nothing. Throws for a key or a member token that is no good. */
  find(request: FastifyRequest): Promise<Player | undefined> {
    if (!this.#answers.has(request))
      this.#answers.set(request, this.#identify(bearerIn(request.headers.authorization)));
    return this.#answers.get(request)!;
  }

  async require(request: FastifyRequest): Promise<Player> {
    const player = await this.find(request);
    if (!player) throw new Refusal('bad-token', 'This request needs the header "Authorization: Bearer <key>".');
    return player;
  }

  /** For what anybody may do. A member is still told that their token has expired, so that the page can renew it. */
  async refuseExpired(request: FastifyRequest): Promise<void> {
    if (!isJwt(bearerIn(request.headers.authorization) ?? '')) return;
    await this.find(request).catch((error) => error.code === 'expired-token' && Promise.reject(error));
  }

  async requireMember(request: FastifyRequest): Promise<void> {
    if (isJwt(bearerIn(request.headers.authorization) ?? '')) return void (await this.find(request));
    throw new Refusal('members-only', "This server is only for its site's members. Log in on that site.");
  }

  async #identify(token?: string): Promise<Player | undefined> {
    if (token === undefined || isSeatToken(token)) return;
    if (isJwt(token)) return this.#admit(await readMemberToken(token, this.#secret));
    const found = isKey(token) ? await this.#byKey([hash(token)]) : undefined;
    if (!found?.name)
      throw new Refusal('bad-token', 'This is no key that the server knows. It may have been signed out.');
    return { id: found.id, name: found.name, device: found.device!, isMember: false };
  }

  /** A member becomes a player with their first request, and has the name of their latest token. */
  async #admit({ sub, name }: Member): Promise<Player> {
    const member = hash(sub);
    let found = (await this.#byMember([member]))!;
    if (found.name !== name) {
      await this.#store.write(sql`
        insert into players (id, name, member, uptime)
        values (${randomPlayerId()}, ${name}, ${member}, (select minutes from uptime))
        on conflict (member) do update set name = excluded.name`);
      found = (await this.#byMember([member]))!;
    }
    return { id: found.id!, name, isMember: true };
  }
}

/** Gives a route's way to find its player. Looking a key up counts as a read, whatever the request goes on to do. */
export function playerFinder(identity: Identity, limits: Limits): (request: FastifyRequest) => Promise<Player> {
  return async (request) => {
    await limits.count('reads', request);
    return identity.require(request);
  };
}
