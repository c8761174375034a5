import { html, nothing, type TemplateResult } from 'lit';
import { action, paragraph } from '../../elements/panel/templates.js';
import type { Content } from '../../elements/shared/templates.js';
import { cleanName } from '../../engine/clean-name.js';
import type { GameLog } from '../../online/game-log.js';
import type { Invitation } from '../../online/player-protocol.js';
import { MAX_SEATED } from '../../online/protocol.js';
import { NameForm } from './name-form.js';
import { invitationWords, personName, seatName } from './words.js';

const isSameName = (a: string, b: string): boolean =>
  !cleanName(a).localeCompare(cleanName(b), undefined, { sensitivity: 'base' });

/** The part of the lobby that somebody without a seat sees. */
export class JoinForm extends NameForm {
  static override properties = { takenName: { state: true } } as typeof NameForm.properties;

  /** A typed name that is seated already, while the page asks whether that is the same person. */
  declare private takenName?: string;
  /** The name that has been sent. If it then turns up in the lobby, it was only the answer that was lost. */
  #sentName?: string;

  protected renderJoin(log: GameLog): TemplateResult {
    const { t } = this.screen;
    const { play, takenName } = this;
    if (log.presentSeats.length >= MAX_SEATED) return paragraph(t.text('online:full'));
    if (play.key && log.seats[play.key.seat])
      return action(t.text('online:return'), () => play.act({ type: 'return' }), 'main');
    const invitation = play.player.invitations.find(({ game }) => game === log.id);
    if (invitation) return this.#renderInvitation(invitation);
    if (takenName) return this.#renderQuestion(takenName);
    return html`${paragraph(t.text('online:invited', { name: seatName(t, log, log.host ?? 0) }), 'lead')}
    ${this.renderForm(t.text('online:join'), (name) => this.#checkName(log, name))}`;
  }

  /** For somebody who finds their own name among the players. */
  protected renderLinkOffer(): Content {
    const { t } = this.screen;
    const { key, player, open } = this.play;
    if (key || !this.#mayLink || this.takenName || player.invitations.some(({ game }) => game === open!.id))
      return nothing;
    return html`${paragraph(t.text('online:seatedElsewhere'))} ${action(t.text('online:linkDevice'), () => this.navigation.open('devices'))}`;
  }

  get #mayLink(): boolean {
    return this.play.player.mayLink && 'devices' in this.screen.pages;
  }

  #renderInvitation(invitation: Invitation): TemplateResult {
    const { t } = this.screen;
    const { requests } = this.play;
    // The page has come up under the finger that opened it.
    const guarded = (act: () => void) => (): void => void (this.store.taps.rejects() || act());
    const accept = guarded(() => requests.join());
    const decline = guarded(() => requests.decline(invitation));
    const block = guarded(() => requests.decline(invitation, true));
    return html`${paragraph(invitationWords(t, invitation), 'lead')} ${this.renderSubmit(t.text('online:join'), accept)}
      ${action(t.text('online:decline'), decline)}
        ${action(t.text('online:block', { name: personName(t, invitation.from) }), block)}`;
  }

  #renderQuestion(name: string): TemplateResult {
    const { t } = this.screen;
    // The answers have come up under the finger that sent the name.
    const link = (): void => void (this.store.taps.rejects() || this.navigation.open('devices'));
    const join = (): void => void (this.store.taps.rejects() || this.#join(name));
    return html`${paragraph(t.text('online:isThatYou', { name: t.isolate(name) }), 'question')}
    ${action(t.text('online:linkDevice'), link, 'main')} ${action(t.text('online:notMe'), join)}`;
  }

  #checkName(log: GameLog, name?: string): void {
    const { t } = this.screen;
    const isSeated = name && log.presentSeats.some((seat) => isSameName(log.seats[seat].name, name));
    if (!isSeated || name === this.#sentName || !this.#mayLink) return this.#join(name);
    this.takenName = name;
    this.say(t.text('online:isThatYou', { name: t.isolate(name) }));
    void this.focusAfterUpdate('.action.main');
  }

  #join(name?: string): void {
    this.takenName = undefined;
    this.#sentName = name;
    this.play.requests.join(name);
  }
}
