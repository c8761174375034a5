import { html, type TemplateResult } from 'lit';
import { action, paragraph } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import type { Opponent } from '../../online/player-protocol.js';
import { NewGameForm } from './new-game-form.js';
import { opponentName, recordWords } from './rows.js';

/** The record against one opponent, and the way to invite them again or to stop their invitations. */
export class OpponentPage extends NewGameForm {
  /** As they were when the page was opened. */
  declare opponent: Opponent;

  override connectedCallback(): void {
    super.connectedCallback();
    const { player } = this.opponent;
    const games = this.play.player.identity.me?.games;
    this.chosenPace ??= games?.find(({ seats }) => seats.some((seat) => seat.player === player))?.pace;
  }

  protected override render(): TemplateResult {
    const { t } = this.screen;
    const { requests, player } = this.play;
    const opponents = player.identity.me?.opponents ?? [];
    const latest = opponents.find((other) => other.player === this.opponent.player);
    const opponent = latest ?? this.opponent;
    const name = t.isolate(opponentName(t, latest ? opponents : [opponent], opponent));
    // The page has come up under the finger that opened it.
    const guarded = (act: () => void) => (): void => void (this.store.taps.rejects() || act());
    const invite = guarded(() => requests.playAgain(opponent, this.rules, this.pace));
    const toggle = guarded(() => requests.setBlocked(opponent, !opponent.isBlocked));
    return html`${paragraph(name, 'lead')} ${paragraph(recordWords(t, opponent))} ${this.renderChoices()}
    ${this.renderSubmit(t.text('online:playAgain'), invite)}
    ${action(t.text(opponent.isBlocked ? 'online:unblock' : 'online:block', { name }), toggle)}`;
  }
}

define('yahtzee-opponent-page', OpponentPage);
