import { html, nothing, type TemplateResult } from 'lit';
import { inviteLink, inviteLinkField, shareInviteLink } from '../../elements/panel/invite-link.js';
import { qrCode } from '../../elements/panel/qr-code.js';
import { action, paragraph, subheading } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { button, type Content } from '../../elements/shared/templates.js';
import type { MessageKey } from '../../i18n/types.js';
import { absenceOf } from '../../online/absence.js';
import type { GameLog } from '../../online/game-log.js';
import { MIN_SEATED } from '../../online/protocol.js';
import { sentences } from '../../state/sentences.js';
import { JoinForm } from './join-form.js';
import { renderSeats } from './seat-list.js';
import { renderSkipQuestion } from './skip-question.js';
import { waitToStart } from './starting.js';
import { absenceWords, downKey, invitedWords, opponentWords, paceWords, seatName } from './words.js';

/** The open game's players and its link: the lobby before the start, and the way out after it. */
export class LobbyPage extends JoinForm {
  static override properties = { shareResult: { state: true }, isRenaming: { state: true } };

  declare private shareResult?: MessageKey;
  declare private isRenaming?: boolean;

  protected override render(): TemplateResult {
    const { t } = this.screen;
    const { play } = this;
    const { open, key } = play;
    const allGames = action(t.text('online:allGames'), play.display.showGames);
    const log = open?.connection.log;
    if (!log?.rules || play.isSeatUnknown) return html`${this.#renderWait()} ${allGames}`;
    if (play.overdue.inQuestion) return renderSkipQuestion(t, play, this.store);
    const isPresent = log.presentSeats.some((seat) => seat === key?.seat);
    if (this.isRenaming && isPresent) return this.#renderRename();
    const isInLobby = isPresent && !log.engine;
    // A game for one invited person needs no link, and would start with whoever followed it.
    const hasLink = !!log.engine || (isPresent && !key!.startsItself);
    const rules = paragraph(`${t.text(`rules:${log.rules.id}`)}: ${t.text(`about:${log.rules.id}`)}`, 'aside');
    const isPlaying = isPresent && log.engine?.state.status !== 'over';
    return html`${isInLobby ? play.invited.map((person) => paragraph(invitedWords(t, person), 'lead')) : nothing}
      ${isPresent || log.engine ? nothing : this.renderJoin(log)} ${hasLink ? this.#renderLink(log) : nothing}
      ${subheading(t.text('players'))} ${renderSeats(t, open!.connection, key?.seat, (seat) => this.#remove(log, seat))}
      ${this.renderLinkOffer()} ${isInLobby ? [this.#renderStart(log), this.#renderNotifications(log)] : nothing}
      ${isInLobby && hasLink ? qrCode(this.#link, t.text('online:qrCode')) : nothing}
      ${this.#renderAbsence()} ${paragraph(paceWords(t, log.pace), 'aside')} ${rules} ${this.#renderGuestOffer(log)}
      <div class="choices">
        ${isPlaying && !this.isMember ? action(t.text('online:rename'), () => this.#beginRename(log)) : nothing}
        ${isPlaying ? action(t.text('online:leave'), () => this.#leave(log)) : nothing} ${allGames}
      </div>`;
  }

  get #link(): string {
    return inviteLink(this.screen.config, this.play.open!.id);
  }

  /** Stands in for a game that the server has yet to send. */
  #renderWait(): Content {
    const { t } = this.screen;
    const { open, key, player, isSeatUnknown } = this.play;
    if (!open || open.connection.hasFailed) return nothing;
    const isDown = open.connection.status === 'down' || (isSeatUnknown && player.identity.account.failure);
    return html`${key?.names.length ? paragraph(opponentWords(t, key), 'lead') : nothing}
    ${paragraph(t.text(isDown ? downKey(player) : 'online:connecting'))}
    ${action(t.text('online:ownGame'), () => this.play.backToOwnGame())}`;
  }

  /** All that the server has done for the player, and what its mark on anybody's boxes means. */
  #renderAbsence(): Content {
    const { t } = this.screen;
    const { open, key, openTable } = this.play;
    if (!openTable?.serverBoxes.some(({ size }) => size)) return nothing;
    const { log, events } = open!.connection;
    return paragraph(sentences(key && absenceWords(t, log, absenceOf(events, key.seat)), t.text('online:marks')));
  }

  #renderLink(log: GameLog): TemplateResult {
    const { t } = this.screen;
    const label = t.text(log.engine ? 'online:watchLink' : 'online:link');
    const isNextStep = !log.engine && log.presentSeats.length < MIN_SEATED;
    return html`${inviteLinkField(label, this.#link)}
      ${action(t.text(this.shareResult ?? 'online:shareLink'), () => void this.#share(), isNextStep ? 'main' : '')}`;
  }

  #renderStart(log: GameLog): Content {
    const { t } = this.screen;
    const { play } = this;
    const { seat, startsItself } = play.key!;
    const name = seatName(t, log, log.host!);
    if (waitToStart(play.open!.connection, seat, play.player.api.now()))
      return paragraph(t.text('online:waitForHost', { name }));
    const off = log.presentSeats.length < MIN_SEATED;
    if (off && startsItself) return nothing;
    const note = t.text(off ? 'online:needPlayers' : seat === log.host ? 'online:canStart' : 'online:hostGone', {
      name,
    });
    const onPress = (): void => (off ? this.say(note) : play.startGame());
    const className = off ? 'action' : 'action main';
    return html`${button({ part: 'panel-button start-button', className, label: t.text('start'), off, onPress })}
    ${paragraph(note, 'aside')}`;
  }

  /** A slow lobby may take days to fill and to start, and the offer of notifications comes only after a first move. */
  #renderNotifications({ pace }: GameLog): Content {
    const { t, pages } = this.screen;
    if (pace !== 'slow' || !pages.notifications || this.play.player.identity.isGuest) return nothing;
    return action(t.text('notifications'), () => this.navigation.open('notifications'));
  }

  /** If the seat was this browser's before the link was opened, a second person may be here. */
  #renderGuestOffer(log: GameLog): Content {
    const { open, player } = this.play;
    if (!open!.seatOnArrival || open!.arrival !== 'link' || !player.mayLink || log.engine) return nothing;
    return action(this.screen.t.text('online:joinAsGuest'), () => {
      player.storage.becomeGuest();
      this.play.update();
      void this.focusAfterUpdate('[part=name-field]');
    });
  }

  #renderRename(): TemplateResult {
    const { t } = this.screen;
    const rename = (name?: string): void => {
      this.play.requests.rename(name!);
      this.isRenaming = false;
    };
    return html`${this.renderForm(t.text('correctionSave'), rename)}
    ${action(t.text('cancel'), () => (this.isRenaming = false))}`;
  }

  #beginRename(log: GameLog): void {
    this.name = log.seats[this.play.key!.seat].name;
    this.isRenaming = true;
    void this.focusAfterUpdate('[part=name-field]');
  }

  async #share(): Promise<void> {
    this.shareResult = await shareInviteLink(this, this.#link);
    if (this.shareResult) this.say(this.screen.t.text(this.shareResult));
  }

  #remove(log: GameLog, seat: number): void {
    const proceed = (): void => {
      this.navigation.back();
      // They may have left meanwhile.
      if (log.presentSeats.includes(seat)) this.play.act({ type: 'remove', seat });
    };
    const subject = seatName(this.screen.t, log, seat);
    const question = 'online:confirmRemoveSeat';
    this.navigation.confirm({ title: 'online:remove', question, subject, answer: 'online:remove', proceed });
  }

  #leave(log: GameLog): void {
    const proceed = (): void => {
      this.play.leave();
      this.store.dispatch({ type: 'begin-play' });
    };
    // The lobby has come up under the finger that created or joined the game.
    if (this.store.taps.rejects()) return;
    if (!log.engine) return proceed();
    this.navigation.confirm({
      title: 'online:leave',
      question: 'online:confirmLeave',
      answer: 'online:leave',
      proceed,
    });
  }
}

define('yahtzee-lobby-page', LobbyPage);
