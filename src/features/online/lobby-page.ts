import { html, nothing, type TemplateResult } from 'lit';
import { action, paragraph, subheading } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { pageAddress, withParameter } from '../../elements/shared/links.js';
import { share } from '../../elements/shared/sharing.js';
import { button, span, type Content } from '../../elements/shared/templates.js';
import type { MessageKey } from '../../i18n/types.js';
import { absenceOf } from '../../online/absence.js';
import type { GameLog } from '../../online/game-log.js';
import { MAX_SEATED, MIN_SEATED } from '../../online/protocol.js';
import { sentences } from '../../state/sentences.js';
import { NameForm } from './name-form.js';
import { renderSkipQuestion } from './skip-question.js';
import { absenceWords, opponentWords, paceWords, plainName, seatName } from './words.js';

/** The open game's players and its link: the lobby before the start, and the way out after it. */
export class LobbyPage extends NameForm {
  static override properties = { shareResult: { state: true } };

  declare private shareResult?: MessageKey;
  /** Whether the seat was this browser's before the link was opened, in which case a second person may be here. */
  #wasSeated = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#wasSeated = !!this.play.key;
  }

  protected override render(): TemplateResult {
    const { t } = this.screen;
    const { open, key } = this.play;
    const allGames = action(t.text('online:allGames'), () => this.navigation.open('online'));
    const log = open?.connection.log;
    if (!log?.rules) return html`${this.#renderWait()} ${allGames}`;
    if (this.play.overdue.inQuestion) return renderSkipQuestion(t, this.play, this.store);
    const isPresent = log.presentSeats.some((seat) => seat === key?.seat);
    const rules = paragraph(`${t.text(`rules:${log.rules.id}`)}: ${t.text(`about:${log.rules.id}`)}`, 'aside');
    const mayLeave = isPresent && log.engine?.state.status !== 'over';
    return html`${isPresent || log.engine ? this.#renderLink(log) : this.#renderJoin(log)}
      ${subheading(t.text('players'))} ${this.#renderSeats(log)} ${isPresent && !log.engine ? this.#renderStart(log) : nothing}
      ${this.#renderAbsence()} ${paragraph(paceWords(t, log.pace), 'aside')} ${rules} ${this.#renderGuestOffer(log)}
      <div class="choices">${mayLeave ? action(t.text('online:leave'), () => this.#leave(log)) : nothing}${allGames}</div>`;
  }

  /** Stands in for a game that the server has yet to send. */
  #renderWait(): Content {
    const { t } = this.screen;
    const { open, key } = this.play;
    if (!open || open.connection.hasFailed) return nothing;
    const backToOwnGame = (): void => {
      this.play.closeGame();
      this.store.dispatch({ type: 'begin-play' });
    };
    return html`${key?.names.length ? paragraph(opponentWords(t, key), 'lead') : nothing}
    ${paragraph(t.text(open.connection.status === 'down' ? 'online:down' : 'online:connecting'))}
    ${action(t.text('online:ownGame'), backToOwnGame)}`;
  }

  /** All that the server has done for the player, and what its mark on anybody's boxes means. */
  #renderAbsence(): Content {
    const { t } = this.screen;
    const { open, key, table } = this.play;
    if (!table?.serverBoxes.some(({ size }) => size)) return nothing;
    const { log, events } = open!.connection;
    return paragraph(sentences(key && absenceWords(t, log, absenceOf(events, key.seat)), t.text('online:marks')));
  }

  #renderJoin(log: GameLog): TemplateResult {
    const { t } = this.screen;
    const { play } = this;
    if (log.presentSeats.length >= MAX_SEATED) return paragraph(t.text('online:full'));
    if (play.key && log.seats[play.key.seat])
      return action(t.text('online:return'), () => play.act({ type: 'return' }), 'main');
    return html`${paragraph(t.text('online:invited', { name: seatName(t, log, log.host ?? 0) }), 'lead')}
    ${this.renderForm(t.text('online:join'), (name) => play.join(name))}`;
  }

  #renderLink(log: GameLog): TemplateResult {
    const { t, config } = this.screen;
    // Nobody could join without a link, so an empty `share-url` doesn't leave it out.
    const link = withParameter(config.shareUrl || pageAddress(), log.id);
    const label = t.text(log.engine ? 'online:watchLink' : 'online:link');
    const isNextStep = !log.engine && log.presentSeats.length < MIN_SEATED;
    return html`<label class="invitation">
        ${span(label)}
        <input
          part="invite-link"
          type="text"
          dir="ltr"
          readonly
          .value=${link}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        />
      </label>
      ${action(t.text(this.shareResult ?? 'online:shareLink'), () => void this.#share(link), isNextStep ? 'main' : '')}`;
  }

  #renderSeats(log: GameLog): TemplateResult {
    const { t } = this.screen;
    const notesOn = (seat: number): string =>
      [
        seat === this.play.key?.seat && t.text('online:seatYou'),
        !log.engine && seat === log.host && t.text('online:seatHost'),
        log.seats[seat].away && t.text('online:seatAway'),
      ]
        .filter(Boolean)
        .join(t.text('listSeparator'));
    const seats = log.engine ? log.playingSeats : log.presentSeats;
    return html`<ol class="online-seats">
      ${seats.map((seat) => html`<li><bdi .textContent=${plainName(t, log, seat)}></bdi> ${span(notesOn(seat))}</li>`)}
    </ol>`;
  }

  #renderStart(log: GameLog): TemplateResult {
    const { t } = this.screen;
    const { play } = this;
    if (log.host !== play.key!.seat)
      return paragraph(t.text('online:waitForHost', { name: seatName(t, log, log.host!) }));
    const off = log.presentSeats.length < MIN_SEATED;
    const note = t.text(off ? 'online:needPlayers' : 'online:canStart');
    const onPress = (): void => (off ? this.say(note) : play.act({ type: 'start' }));
    const className = off ? 'action' : 'action main';
    return html`${button({ part: 'panel-button start-button', className, label: t.text('start'), off, onPress })}
    ${paragraph(note, 'aside')}`;
  }

  #renderGuestOffer(log: GameLog): Content {
    const { open, storage } = this.play;
    if (!this.#wasSeated || open?.arrival !== 'link' || storage.isGuest || log.engine) return nothing;
    return action(this.screen.t.text('online:joinAsGuest'), () => {
      storage.becomeGuest();
      this.play.update();
      void this.focusAfterUpdate('[part=name-field]');
    });
  }

  async #share(link: string): Promise<void> {
    const outcome = await share(link);
    if (outcome === 'shared') return;
    this.shareResult = outcome === 'copied' ? 'online:linkCopied' : 'online:copyByHand';
    this.say(this.screen.t.text(this.shareResult));
    if (outcome === 'refused') void this.focusAfterUpdate('[part=invite-link]');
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
