import { html, nothing, type TemplateResult } from 'lit';
import { MAX_NAME } from '../../engine/players.js';
import { define } from '../common/element.js';
import { consume, isComposing } from '../common/keys.js';
import { typedName } from '../common/names.js';
import { fitName, peopleIn } from '../game/own-name.js';
import { PanelPage } from '../panels/page.js';
import { action, paragraph } from '../panels/templates.js';

/** Asks the only person in the game for their name, once. The people who played here last are one press away. */
export class YourNamePage extends PanelPage {
  protected override render(): TemplateResult {
    const { t, settings } = this.state;
    const players = settings.setup?.players ?? [];
    const known = [...new Set(peopleIn(players).map((seat) => typedName(players, seat)))].filter(Boolean);
    // The page may have come up under the finger that opened it.
    const answer = (label: string, name: () => string, look?: string): TemplateResult =>
      action(label, () => this.requests.isDoubleTap() || this.#answer(name()), look);
    return html`${paragraph(t.text('yourNameNote'))}
      ${known.length ? html`<div class="choices">${known.map((name) => answer(name, () => name))}</div>` : nothing}
      <div class="seat">
        <input part="name-field" type="text" dir="auto" autocomplete="nickname" enterkeyhint="go" maxlength=${MAX_NAME} aria-label=${t.text('yourName')} placeholder=${t.text('yourName')} @keydown=${this.#onKey} />
      </div>
      <div class="choices">${answer(t.text('noName'), () => '')}${answer(t.text('correctionSave'), () => this.#typed, 'main')}</div>`;
  }

  get #typed(): string {
    return this.querySelector('input')!.value;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event)) return;
    consume(event);
    if (!event.repeat) this.#answer(this.#typed);
  }

  #answer(typed: string): void {
    const { game, opening } = this.state;
    const { players } = game.engine;
    const name = fitName(typed);
    this.requests.setName(name);
    if (name) this.requests.rename(players.map((player) => (player.computer ? player.name : name)));
    else this.requests.close(false);
    opening.onAnswer?.();
  }
}

define('yahtzee-your-name-page', YourNamePage);
