import { isInView } from '../../account/waking.js';
import type { OnlineTable } from '../../online/online-table.js';
import type { Invitation } from '../../online/player-protocol.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { absenceReport, type AbsenceReport } from './absence-reports.js';
import type { Display } from './display.js';
import type { OnlinePlayer } from './online-player.js';
import { isOwnTurn } from './summary.js';
import { TurnWatcher } from './turn-watcher.js';
import { endingWords, invitationWords, turnWords } from './words.js';

export type Headline = { type: 'invitation'; invitation: Invitation } | { type: 'turn' | 'ending'; seat: StoredSeat };

/** What has happened that the player didn't see: invitations, turns, skips and the ends of games. */
export class News {
  /** The one thing that a notice tells now, so that a player with many games doesn't get a wall of notices. */
  headline?: Headline;
  absence?: AbsenceReport;
  /** The games that ended while the player was away, until they have moved on from the news. */
  readonly endings = new Set<string>();
  readonly #turns: TurnWatcher;
  /** The endings that the server has been told are seen. */
  readonly #seen = new Set<string>();
  /** The games whose result has been in view. The list may tell of their end only later. */
  readonly #watched = new Set<string>();
  readonly #closedInvitations = new Set<string>();
  #saidGame?: string;

  constructor(
    private readonly player: OnlinePlayer,
    private readonly display: Display,
  ) {
    this.#turns = new TurnWatcher(display.store);
  }

  /** `table` is the open game's, if it has one. */
  update(openGame?: string, table?: OnlineTable): void {
    const { identity } = this.player;
    for (const { game, isUnseen } of identity.me?.games ?? []) {
      if (isUnseen && !this.#seen.has(game)) this.endings.add(game);
      else if (!this.#seen.has(game)) this.endings.delete(game);
    }
    if (openGame && table?.engine.state.status === 'over' && isInView()) this.#watched.add(openGame);
    for (const game of this.#watched) this.dismiss(game);
    this.#watchTurns(openGame);
    this.#reportAbsence(openGame);
    // A notice would cover the boxes that the player is about to choose from.
    this.headline = this.display.isPanelOpen || table?.isOwnTurn ? undefined : this.#pickHeadline(openGame);
    this.#sayHeadline();
  }

  /** Tells the page of a turn in the open game, once the screen has caught up with it. */
  watchTable(table: OnlineTable): void {
    this.#turns.update(table.log.id, table.isOwnTurn ? table.engine.state : undefined, true);
  }

  /** Has the server note that the player has been shown this game's end, so that no device tells it again. */
  markSeen(game: string): void {
    if (!this.endings.has(game) || this.#seen.has(game)) return;
    this.#seen.add(game);
    // If this fails, the next visit tells it again.
    this.player.api.request('PATCH', `/me/games/${game}`, { seen: true }).catch(() => {});
  }

  /** Drops the notice about a game. */
  dismiss(game: string): void {
    this.markSeen(game);
    this.endings.delete(game);
    this.#turns.unseen.delete(game);
    this.#closedInvitations.add(game);
  }

  #watchTurns(openGame?: string): void {
    const { seats, list } = this.player;
    for (const seat of seats.all) {
      if (seat.game === openGame || (isOwnTurn(seat) && list.isBehind(seat))) continue;
      const state = isOwnTurn(seat) ? list.followed.get(seat.game)!.connection.log.engine?.state : undefined;
      if (this.#turns.update(seat.game, state, false)) this.display.say((t) => turnWords(t, seat));
    }
  }

  #reportAbsence(openGame?: string): void {
    const before = this.absence;
    const report = (this.absence = absenceReport(this.player, openGame));
    // The narrator says each further box that the server writes.
    if (report && (report.game !== before?.game || report.latestRequest !== before.latestRequest))
      this.display.say(report.line);
  }

  #pickHeadline(openGame?: string): Headline | undefined {
    const { invitations, seats } = this.player;
    const invitation = invitations.find(({ game }) => game !== openGame && !this.#closedInvitations.has(game));
    if (invitation) return { type: 'invitation', invitation };
    const others = seats.all.filter(({ game }) => game !== openGame);
    const inTurn = others.find(({ game }) => this.#turns.unseen.has(game));
    if (inTurn) return { type: 'turn', seat: inTurn };
    const ended = others.find(({ game }) => this.endings.has(game));
    return ended && { type: 'ending', seat: ended };
  }

  /** A turn has been said as it came. */
  #sayHeadline(): void {
    const { headline, display } = this;
    if (!headline || headline.type === 'turn' || !isInView()) return;
    const { game } = headline.type === 'invitation' ? headline.invitation : headline.seat;
    if (game === this.#saidGame) return;
    this.#saidGame = game;
    this.markSeen(game);
    display.say((t) =>
      headline.type === 'invitation' ? invitationWords(t, headline.invitation) : endingWords(t, headline.seat),
    );
  }
}
