import { sql } from 'kysely';
import { cleanName } from '../../../src/engine/clean-name.js';
import { cleanCode, CODE_LIFETIME_MS, type Device, type Person } from '../../../src/online/player-protocol.js';
import type { Statement } from '../database/schema.js';
import type { Store } from '../database/store.js';
import { holdPlayers, insist, untilCommitted } from '../database/transactions.js';
import { Refusal } from '../refusal.js';
import { hash, randomCode, randomId, randomKey, randomPlayerId } from '../secrets.js';
import type { Departures } from './departures.js';
import type { Player } from './identity.js';

const MAX_DEVICES = 20;

const badCode = (): Refusal =>
  new Refusal('bad-code', 'This code is wrong, has been used or is over ten minutes old. Make another.');

const addDevice = (player: string, key: string, name: string = ''): Statement => sql`
  insert into devices (id, player, key_hash, name, at)
  values (${randomId()}, ${player}, ${hash(key)}, ${cleanName(name)}, ${Date.now()})`;

/** Matches the code while it is good. One from a clock that has since been put back is no better than an old one. */
const isLive = (code: string) =>
  sql`code_hash = ${hash(cleanCode(code))} and abs(at - ${Date.now()}) < ${CODE_LIFETIME_MS}`;

/** Players' keys, one for each device, and the codes that give another device one. */
export class Devices {
  constructor(
    private readonly store: Store,
    private readonly departures: Departures,
  ) {}

  /** Makes a player, with their first key. */
  async signUp(name: string, device?: string): Promise<{ player: string; key: string }> {
    const [player, key] = [randomPlayerId(), randomKey()];
    await this.store.write(
      sql`insert into players (id, name, uptime) values (${player}, ${name}, (select minutes from uptime))`,
      addDevice(player, key, device),
    );
    return { player, key };
  }

  async list({ id, device }: Player): Promise<Device[]> {
    const rows = await this.store.read(
      sql<{
        id: string;
        name: string;
        at: number;
      }>`select id, name, at from devices where player = ${id} order by at, id`,
    );
    return rows.map((row) => ({ device: row.id, name: row.name, linkedAt: row.at, isThis: row.id === device }));
  }

  /** The player's code goes too, since that device may have made it. */
  async signOut(player: Player, device: string): Promise<void> {
    const devices = await this.list(player);
    if (!devices.some((own) => own.device === device))
      throw new Refusal('not-found', 'This player has no such device.');
    await this.store.write(
      sql`delete from devices where id = ${device}`,
      sql`delete from subscriptions where player = ${player.id} and device = ${device}`,
      sql`delete from codes where player = ${player.id}`,
    );
  }

  /** A player has one code at a time. */
  async makeCode(player: Player): Promise<string> {
    if ((await this.list(player)).length >= MAX_DEVICES) {
      throw new Refusal('too-many-devices', `A player can have ${MAX_DEVICES} devices. Sign one out first.`);
    }
    const code = randomCode();
    await this.store.write(sql`
      insert into codes (player, code_hash, at) values (${player.id}, ${hash(code)}, ${Date.now()})
      on conflict (player) do update set code_hash = excluded.code_hash, at = excluded.at, used_by = null`);
    return code;
  }

  /** Whose code this is. It stays good. */
  async checkCode(code: string): Promise<Person> {
    const [owner] = await this.store.read(sql<Person>`
      select player, name from codes join players on id = player where ${isLive(code)} and used_by is null`);
    if (!owner) throw badCode();
    return owner;
  }

  /**
   * Uses a code up. A device that is another player already keeps its key, so that it loses nothing if the answer is
   * lost, and that player becomes part of the code's.
   */
  async link(
    code: string,
    device?: string,
    sender?: { id: string; key: string },
  ): Promise<{ player: string; key: string }> {
    const newKey = randomKey();
    const claim = hash(sender?.key ?? newKey);
    await this.store.write(sql`update codes set used_by = ${claim} where ${isLive(code)} and used_by is null`);
    const claimed = sql<{ player: string }>`select player from codes where ${isLive(code)} and used_by = ${claim}`;
    return untilCommitted(async () => {
      const [found] = await this.store.read(claimed);
      if (!found) throw badCode();
      const { player } = found;
      const useUp = [insist(sql`exists (${claimed})`), sql`delete from codes where player = ${player}`];
      if (sender && sender.id !== player) {
        await this.departures.merge(sender.id, player, useUp);
        return { player, key: sender.key };
      }
      await this.store.writeUnlessConflict(...holdPlayers(player), ...useUp, addDevice(player, newKey, device));
      return { player, key: newKey };
    });
  }
}
