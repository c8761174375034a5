import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { action, paragraph, subheading } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import type { Content } from '../../elements/shared/templates.js';
import type { MessageKey } from '../../i18n/types.js';
import type { Invitation } from '../../online/player-protocol.js';
import type { Hideable } from '../../state/config.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { NewGameForm } from './new-game-form.js';
import { refusalKey } from './refusals.js';
import { agoWords, folded, gameLines, opponentName, recordWords, removeButton, row } from './rows.js';
import { hasEnded, ownPlace } from './summary.js';
import { invitationWords } from './words.js';

/** The pages of other features that this one leads to, and the word that hides each. */
const OTHER_PAGES: readonly (readonly [page: string, hiddenBy?: Hideable])[] = [
  ['leagues', 'league'],
  ['devices'],
  ['notifications', 'notifications'],
];

/** The player's online games and opponents, and the form for a new game. */
export class GamesPage extends NewGameForm {
  /** The games that this page has shown as having ended while the player was away. They keep their place while it is up. */
  readonly #endedAway = new Set<string>();

  override connectedCallback(): void {
    super.connectedCallback();
    void this.play.player.poller.refresh();
  }

  protected override willUpdate(): void {
    for (const game of this.play.news.endings) this.#endedAway.add(game);
  }

  protected override updated(): void {
    const { news, player } = this.play;
    // What the list has shown needs no notice afterwards.
    for (const game of [...this.#endedAway, ...player.invitations.map(({ game }) => game)]) news.dismiss(game);
  }

  protected override render(): TemplateResult {
    const { t } = this.screen;
    const { play } = this;
    const { seats, invitations } = play.player;
    // Not by their latest move, or they would change places under a finger.
    const all = seats.all.toReversed();
    const current = all.filter((seat) => !hasEnded(seat) || this.#endedAway.has(seat.game));
    const finished = all.filter((seat) => !current.includes(seat)).sort((a, b) => b.time - a.time);
    const isAnyWaiting = invitations.length > 0 || current.some((seat) => play.player.isWaiting(seat));
    const create = (name?: string): void => play.requests.create(this.rules, this.pace, name);
    return html`${this.#renderFailure()} ${this.#renderCurrent(invitations, current)}
    ${this.renderForm(t.text('online:create'), create, this.renderChoices(), !isAnyWaiting)}
    ${paragraph(t.text('online:about'), 'aside')} ${this.#renderOpponents()}
    ${finished.length ? subheading(t.text('online:finishedGames')) : nothing}
    ${folded(
      t,
      finished.map((seat) => this.#renderGame(seat)),
    )}
    ${this.#renderOtherPages()}
    ${play.onScreen.table ? action(t.text('online:ownGame'), () => play.backToOwnGame()) : nothing}`;
  }

  /** Says that the list is only the last one known. */
  #renderFailure(): Content {
    const { identity } = this.play.player;
    const failure = identity.token && identity.account.failure;
    const key = failure && refusalKey(failure, identity, false);
    if (!key || key === this.play.problem?.key) return nothing;
    return paragraph(this.screen.t.text(key === 'online:unreachable' ? 'online:noAnswer' : key), 'error');
  }

  #renderCurrent(invitations: readonly Invitation[], seats: readonly StoredSeat[]): Content {
    const { t } = this.screen;
    if (!invitations.length && !seats.length) return nothing;
    const renderInvitation = (invitation: Invitation): TemplateResult => {
      const ago = agoWords(t, this.play.player.api.now() - invitation.since);
      const lines = [invitationWords(t, invitation), `${t.text(`rules:${invitation.rules}`)} · ${ago}`];
      return row(lines, true, () => this.#open(invitation.game));
    };
    return html`${subheading(t.text('online:yourGames'))} ${invitations.map(renderInvitation)}
    ${repeat(
      seats,
      ({ game }) => game,
      (seat) => this.#renderGame(seat),
    )}
    ${subheading(t.text('online:newGame'))}`;
  }

  #renderGame(seat: StoredSeat): TemplateResult {
    const { t } = this.screen;
    const lines = gameLines(t, seat, this.play.player);
    if (this.#endedAway.has(seat.game)) lines.splice(1, 0, t.text('online:endedAway'));
    return html`<div class="online-row">
      ${row(lines, this.play.player.isWaiting(seat), () => this.#open(seat.game))}
      ${removeButton(t, lines[0], () => this.#remove(seat, lines.join(' · ')))}
    </div>`;
  }

  #renderOpponents(): Content {
    const { t } = this.screen;
    const opponents = this.play.player.identity.me?.opponents ?? [];
    if (!opponents.length) return nothing;
    const rows = opponents.map((opponent) =>
      row([t.isolate(opponentName(t, opponents, opponent)), recordWords(t, opponent)], false, () =>
        this.navigation.open('online:playAgain', { opponent }),
      ),
    );
    return html`${subheading(t.text('online:playAgain'))} ${folded(t, rows)}`;
  }

  #renderOtherPages(): Content {
    const { t, pages, config } = this.screen;
    const offered = OTHER_PAGES.filter(([page, word]) => page in pages && !(word && config.hidden.has(word)));
    // They are about the browser's player, and a guest is somebody else.
    if (!offered.length || this.play.player.identity.isGuest) return nothing;
    return html`<div class="choices online-pages">
      ${offered.map(([page]) => action(t.text(page as MessageKey), () => this.navigation.open(page)))}
    </div>`;
  }

  #open(game: string): void {
    // The page has come up under the finger that opened it.
    if (!this.store.taps.rejects()) this.play.openGame(game);
  }

  #remove(seat: StoredSeat, subject: string): void {
    const remove = (): void => this.play.requests.removeGame(seat.game);
    // The next row has moved up under the finger.
    if (this.store.taps.rejects()) return;
    const isGone = this.play.player.list.followed.get(seat.game)?.connection.status === 'gone';
    if (hasEnded(seat) || isGone || (seat.summary && !ownPlace(seat))) return remove();
    const proceed = (): void => {
      this.navigation.back();
      remove();
    };
    const question = 'online:confirmRemoveGame';
    this.navigation.confirm({ title: 'online:leave', question, subject, answer: 'online:remove', proceed });
  }
}

define('yahtzee-games-page', GamesPage);
