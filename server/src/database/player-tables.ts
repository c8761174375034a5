// The tables that the migration `0003-players` makes. Times are in milliseconds since 1970.
import type { Database } from './schema.js';

export function playerTables(dialect: Database['dialect']): string[] {
  const id = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return [
    // `member` is a hash of the site's own id for them. `uptime` is when they were made.
    `create table players (
      id ${id} primary key, name text not null, member ${id} unique,
      has_played integer not null default 0, uptime integer not null)`,
    'create index idle_players on players (uptime, id) where has_played = 0',

    `create table devices (
      id ${id} primary key, player ${id} not null, key_hash ${id} not null unique, name text not null, at bigint not null)`,
    'create index devices_by_player on devices (player)',

    // `used_by` is the hash of the key that is being linked.
    `create table codes (player ${id} primary key, code_hash ${id} not null unique, at bigint not null, used_by text)`,

    // A player's seat has a row from the start, and a guest's from the game's end, if a player took part. The row of
    // somebody who has deleted themselves has neither `player` nor `name`. `listing` is explained in players/seats.ts.
    `create table seats (
      game ${id} not null, seat integer not null, player ${id}, listing text not null default 'listed', at bigint not null,
      ended_at bigint not null default 0, name text, total integer, summary text,
      primary key (game, seat), unique (game, player))`,
    'create index seats_by_player on seats (player, ended_at, at)',

    `create table invitations (
      game ${id} not null, player ${id} not null, sender ${id} not null, at bigint not null,
      has_declined integer not null, primary key (game, player))`,
    'create index invitations_by_player on invitations (player, at)',
    'create index invitations_by_sender on invitations (sender)',

    `create table blocks (player ${id} not null, blocked ${id} not null, primary key (player, blocked))`,
    'create index blocks_by_blocked on blocks (blocked)',

    // Each process keeps its own rows fresh, so those of one that has died go stale by themselves.
    `create table presence (
      game ${id} not null, seat integer not null, process ${id} not null, is_here integer not null, at bigint not null,
      primary key (game, seat, process))`,

    // Only each seat's latest, for the other processes to pass on.
    `create table reactions (
      game ${id} not null, seat integer not null, id text not null, emoji text not null, primary key (game, seat))`,

    // A member's subscription has no `device`.
    `create table subscriptions (
      endpoint ${id} primary key, player ${id} not null, device ${id}, p256dh text not null, auth text not null,
      lang text not null, url text not null, at bigint not null)`,
    'create index subscriptions_by_player on subscriptions (player)',

    `create table settings (name ${id} primary key, value text not null)`,
  ];
}
