import { cleanName } from '../engine/clean-name.js';
import { seatName } from '../engine/players.js';
import type { Player } from '../engine/types.js';
import type { Translator } from '../i18n/translator.js';
import { findCategory } from '../rules/resolve.js';
import type { Rules } from '../rules/types.js';
import type { Game } from '../storage/game.js';

export const timesSign = (t: Translator, multiplier: number): string => `×${t.number(multiplier)}`;

/** A box's name, with its column if it has one: "Fours ×2". */
export function boxName(t: Translator, rules: Rules, id: string): string {
  const { label, multiplier } = findCategory(rules, id);
  return multiplier ? `${t.boxLabel(label)} ${timesSign(t, multiplier)}` : t.boxLabel(label);
}

/** A name fit to show, wherever it has come from, or a numbered seat's name in the language on show. */
export function playerName(t: Translator, name: string, seat: number): string {
  if (name === seatName(seat, 'easy')) return t.text('computer', { number: seat + 1 });
  const clean = name === seatName(seat) ? '' : cleanName(name);
  return clean || t.text('player', { number: seat + 1 });
}

/** The name that a player was given. It is empty for one who has only the seat's own. */
export function typedName(players: readonly Player[], seat: number): string {
  const { name, computer } = players[seat];
  return name === seatName(seat, computer) ? '' : name;
}

/** A player as the screen knows them. */
export type ShownPlayer = Player & {
  readonly isYou?: boolean;
  readonly serverBoxes?: ReadonlySet<string>;
  /** In an online game, their place in the order of joining, which the draw for the first turn doesn't change. */
  readonly seat?: number;
};

/** A game's players, with a mark on the one who plays an online game at this screen. */
export const playersOf = ({ engine: { players }, online }: Game): readonly ShownPlayer[] =>
  online
    ? players.map((player, seat) => ({
        ...player,
        isYou: seat === online.player,
        seat: online.seats?.[seat],
        serverBoxes: online.serverBoxes?.[seat],
      }))
    : players;

/** The seats of the players who aren't computers. */
export const peopleIn = (players: readonly Pick<Player, 'computer'>[]): number[] =>
  [...players.keys()].filter((seat) => !players[seat].computer);

/** The player whom the screen calls "you": one's own seat online, or a person without a name among computers. */
export function personAddressed(players: readonly ShownPlayer[]): number | undefined {
  const you = players.findIndex(({ isYou }) => isYou);
  if (you >= 0) return you;
  const people = peopleIn(players);
  if (players.length < 2 || people.length !== 1) return;
  // A page may well name the person "You", which must not give "You’s turn".
  return /^(you)?$/i.test(typedName(players, people[0])) ? people[0] : undefined;
}

/** Everybody's name as the screen shows it. Players with the same name get their seat's number too. */
export function displayNames(t: Translator, players: readonly ShownPlayer[], { addressPlayer = true } = {}): string[] {
  const names = players.map(({ name, computer }, seat) => {
    if (addressPlayer && seat === personAddressed(players) && !typedName(players, seat)) return t.text('you');
    // An unnamed computer goes by its level, unless the site has its own word for one.
    if (computer && !typedName(players, seat) && !t.isSiteMessage('computer')) return t.text(`level:${computer}`);
    return playerName(t, name, seat);
  });
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, index) =>
    isShared(name) ? `${name} ${t.number((players[index].seat ?? index) + 1)}` : name,
  );
}
