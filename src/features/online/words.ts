// Online play in words.
import { cleanName } from '../../engine/clean-name.js';
import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import type { Absence } from '../../online/absence.js';
import type { GameLog } from '../../online/game-log.js';
import type { GameSummary, Invitation, ListedGame, Person } from '../../online/player-protocol.js';
import type { OnlineEvent, Pace } from '../../online/protocol.js';
import { boxName, displayNames } from '../../state/names.js';
import { sentences, type Line } from '../../state/sentences.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { shownSeats } from './summary.js';

/** A seat's name as the card has it, so with a number if somebody else has the same. */
export function plainName(t: Translator, log: GameLog, seat: number): string {
  const shown = shownSeats(log);
  const seats = shown.includes(seat) ? shown : [seat];
  return displayNames(
    t,
    seats.map((other) => ({ name: log.seats[other].name, seat: other })),
  )[seats.indexOf(seat)];
}

export const seatName = (t: Translator, log: GameLog, seat: number): string => t.isolate(plainName(t, log, seat));

export const personName = (t: Translator, { name }: Person): string => t.isolate(cleanName(name));

/** The seats of a listed game, with their names ready to stand in a sentence. */
export function namedSeats(t: Translator, { seats }: GameSummary): GameSummary['seats'] {
  const names = displayNames(t, seats);
  return seats.map((seat, place) => ({ ...seat, name: t.isolate(names[place]) }));
}

function otherNames(t: Translator, { seat, summary, names }: StoredSeat): string {
  if (!summary) return t.list(names.map((name) => t.isolate(cleanName(name) || '?')));
  return t.list(namedSeats(t, summary).flatMap((other) => (other.seat === seat ? [] : other.name)));
}

export const paceWords = (t: Translator, pace: Pace): string =>
  `${t.text(`online:${pace}`)}: ${t.text(`online:about:${pace}`)}`;

/** Who skipped or released the player, and which boxes the server wrote for them. Empty if there is nothing to tell. */
export function absenceWords(t: Translator, log: GameLog, { requests, boxes }: Absence): string {
  const who = requests.map(({ type, by }) =>
    t.text(type === 'skip' ? 'online:skippedYou' : 'online:releasedYou', { name: seatName(t, log, by) }),
  );
  const names = boxes.map((id) => boxName(t, log.rules!, id));
  return sentences(...new Set(who), names.length > 0 && t.text('online:wroteForYou', { boxes: t.list(names) }));
}

export const turnWords = (t: Translator, seat: StoredSeat): string =>
  t.text('online:yourTurnWith', { names: otherNames(t, seat) });

export const opponentWords = (t: Translator, seat: StoredSeat): string =>
  seat.names.length ? t.text('online:with', { names: otherNames(t, seat) }) : t.text('online:alone');

/** Who won a listed game that has ended, or else that it has expired. */
export function outcomeWords(t: Translator, { seat, summary }: StoredSeat): string {
  if (!summary) return t.text('gameOver');
  if (summary.status !== 'over') return t.text('online:expiredGame');
  const total = Math.max(...summary.seats.map((other) => other.total));
  const winners = namedSeats(t, summary).filter((other) => other.total === total);
  const others = winners.filter((other) => other.seat !== seat).map(({ name }) => name);
  const [tie, win] = others.length < winners.length ? (['youTie', 'youWin'] as const) : (['tie', 'wins'] as const);
  return t.text(winners.length > 1 ? tie : win, { name: t.list(others), total });
}

export const endingWords = (t: Translator, seat: StoredSeat): string =>
  [t.text('online:endedAway'), opponentWords(t, seat), outcomeWords(t, seat)].join(' · ');

export const invitationWords = (t: Translator, { from }: Invitation): string =>
  t.text('online:invited', { name: personName(t, from) });

export const invitedWords = (t: Translator, person: ListedGame['invited'][number]): string =>
  t.text(person.hasDeclined ? 'online:declined' : 'online:isInvited', { name: personName(t, person) });

/** Why a game is paused. */
export const downKey = ({ isLoginExpired }: { isLoginExpired: boolean }): MessageKey =>
  isLoginExpired ? 'online:loginExpired' : 'online:down';

/** Who goes first, or somebody else's coming or going, their being skipped, or their wish for a rematch. */
export function eventWords(log: GameLog, event: OnlineEvent, ownSeat?: number): Line | undefined {
  const { type, seat } = event;
  if (type === 'start') {
    const [first] = event.seats;
    return (t) =>
      t.text(first === ownSeat ? 'online:youGoFirst' : 'online:goesFirst', { name: seatName(t, log, first) });
  }
  if (seat === ownSeat) return;
  if (type === 'skip')
    return (t) => t.text('online:skipped', { by: seatName(t, log, event.by), name: seatName(t, log, seat) });
  const keys: Partial<Record<OnlineEvent['type'], MessageKey>> = {
    join: 'online:joined',
    leave: 'online:left',
    remove: 'online:left',
    return: 'online:returned',
    release: 'online:playingFor',
    rematch: 'online:rematchBy',
  };
  const key = keys[type];
  return key && ((t) => t.text(key, { name: seatName(t, log, seat) }));
}
