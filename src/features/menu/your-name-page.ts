import { html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { action, paragraph } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { consume, isComposing } from '../../elements/shared/keys.js';
import { MAX_NAME } from '../../engine/players.js';
import { chooseName } from '../../state/choices.js';
import { friendsOf } from '../../state/asking-name.js';
import { fitName } from '../../state/own-name.js';
import { rename } from './names-page.js';

/** Asks the only person in the game for their name, once. The people who played here last are one press away. */
export class YourNamePage extends PanelPage {
  protected override render(): TemplateResult {
    const { t, settings } = this.screen;
    const known = friendsOf(settings);
    // The page may have come up under the finger that opened it.
    const answer = (label: string, name: () => string, look?: string): TemplateResult =>
      action(label, () => this.store.taps.rejects() || this.#answer(name()), look);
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
    const { game, panel } = this.screen;
    const { players } = game.engine;
    const name = fitName(typed);
    chooseName(this.store, name);
    if (name)
      rename(
        this.store,
        players.map((player) => (player.computer ? player.name : name)),
      );
    else this.store.dispatch({ type: 'close-panel' });
    panel!.onAnswer?.();
  }
}

define('yahtzee-your-name-page', YourNamePage);
