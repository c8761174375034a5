// The rows of the Online page.
import { html, nothing, type TemplateResult } from 'lit';
import { icon, span, type Content } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import type { Opponent } from '../../online/player-protocol.js';
import { displayNames } from '../../state/names.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import type { OnlinePlayer } from './online-player.js';
import { hasEnded, ownPlace } from './summary.js';
import { invitedWords, namedSeats, opponentWords, outcomeWords, personName } from './words.js';

/** A list longer than this is folded, so that what follows it stays within reach. */
const UNFOLDED = 3;

const UNITS = [
  ['day', 24 * 60 * 60_000],
  ['hour', 60 * 60_000],
  ['minute', 60_000],
] as const;

/** How long ago something was, such as "2 hours ago". */
export function agoWords(t: Translator, milliseconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => milliseconds >= length) ?? ['second', Infinity];
  const format = new Intl.RelativeTimeFormat(t.locale, { numeric: unit === 'second' ? 'auto' : 'always' });
  return format.format(-Math.floor(Math.max(0, milliseconds) / length), unit);
}

/** Whose turn it is, or who has won. */
function standingWords(t: Translator, seat: StoredSeat, player: OnlinePlayer): string {
  const { summary, game } = seat;
  const status = player.list.followed.get(game)?.connection.status;
  if (hasEnded(seat)) return outcomeWords(t, seat);
  if (status === 'gone') return t.text('online:expiredGame');
  if (!summary) return t.text(status === 'down' || status === 'broken' ? 'online:noAnswer' : 'online:checking');
  if (summary.status === 'lobby') {
    const declined = player.listed(game)?.invited.find((one) => one.hasDeclined);
    if (!ownPlace(seat)) return t.text('online:youLeft');
    return declined
      ? invitedWords(t, declined)
      : t.text(player.isWaiting(seat) ? 'online:canStart' : 'online:notStarted');
  }
  if (ownPlace(seat)?.away) return t.text(seat.hasLeft ? 'online:youLeft' : 'online:playingForYou');
  const { seatInTurn, round = 1, rounds } = summary;
  const name = namedSeats(t, summary).find((other) => other.seat === seatInTurn)?.name ?? '';
  return `${t.text(seatInTurn === seat.seat ? 'yourTurn' : 'turn', { name })} · ${t.text('round', { round, rounds })}`;
}

/** A game's title, and the lines that tell it from another with the same people. */
export function gameLines(t: Translator, seat: StoredSeat, player: OnlinePlayer): [title: string, ...lines: string[]] {
  const { summary, game, names } = seat;
  const invited = player.listed(game)?.invited ?? [];
  const title =
    invited.length && !names.length
      ? t.text('online:with', { names: t.list(invited.map((person) => personName(t, person))) })
      : opponentWords(t, seat);
  const standing = standingWords(t, seat, player);
  if (!summary) return [title, standing];
  const scores = namedSeats(t, summary).map(
    (other) => `${other.seat === seat.seat ? t.text('you') : other.name}\u00a0${t.number(other.total)}`,
  );
  const details = `${t.text(`rules:${summary.rules}`)} · ${agoWords(t, player.api.now() - summary.since)}`;
  const hasScores = summary.status !== 'lobby' && summary.seats.some(({ total }) => total);
  return [title, standing, ...(hasScores ? [scores.join(' · ')] : []), details];
}

/** Opponents of one name are numbered in an order that doesn't change as more games are played. */
export function opponentName(t: Translator, opponents: readonly Opponent[], { player, name }: Opponent): string {
  const namesakes = opponents.filter((other) => other.name === name).sort((a, b) => (a.player < b.player ? -1 : 1));
  return displayNames(t, namesakes)[namesakes.findIndex((other) => other.player === player)];
}

export const recordWords = (t: Translator, { wins, losses, ties }: Opponent): string =>
  t.text('online:record', { wins, losses, ties });

export const row = ([title, ...lines]: readonly string[], isMain: boolean, onPress: () => void): TemplateResult =>
  html`<button part="panel-button" class="action online-game ${isMain ? 'main' : ''}" tabindex="0" @click=${onPress}>
    <b .textContent=${title}></b> ${lines.map((line) => html`${span(line)} `)}
  </button>`;

export const removeButton = (t: Translator, name: string, onPress: () => void): TemplateResult =>
  html`<button class="icon" tabindex="0" aria-label=${t.text('online:removeName', { name })} @click=${onPress}>
    ${icon('M5 7h14M10 4h4M7 7l1 13h8l1-13')}
  </button>`;

export function folded(t: Translator, rows: readonly TemplateResult[]): Content {
  const rest = rows.slice(UNFOLDED);
  const more = html`<details class="online-more">
    <summary .textContent=${t.text('online:more')}></summary>
    <div>${rest}</div>
  </details>`;
  return html`${rows.slice(0, UNFOLDED)} ${rest.length ? more : nothing}`;
}
