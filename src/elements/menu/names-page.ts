import { html, type TemplateResult } from 'lit';
import { define } from '../common/element.js';
import { typedName } from '../common/names.js';
import { nameField } from '../new-game/name-field.js';
import { PanelPage } from '../panels/page.js';
import { action } from '../panels/templates.js';

/** Corrects the names in the game in hand. */
export class NamesPage extends PanelPage {
  static override properties = { names: { state: true } };

  declare private names: readonly string[];

  protected override willUpdate(): void {
    const { players } = this.state.game.engine;
    if (this.names?.length !== players.length) this.names = players.map((_, seat) => typedName(players, seat));
  }

  protected override render(): TemplateResult {
    const { t, game } = this.state;
    const seats = game.engine.players.map(({ computer }, seat) => ({ name: this.names[seat], computer }));
    const save = (): void => this.requests.rename(this.names);
    const field = (index: number): TemplateResult =>
      nameField({ t, seats, index, onInput: (name) => (this.names = this.names.with(index, name)), onFinish: save });
    return html`${seats.map((_, index) => html`<div class="seat">${field(index)}</div>`)}
      <div class="choices">${action(t.text('cancel'), () => this.navigation.back())}${action(t.text('correctionSave'), save, 'main')}</div>`;
  }
}

define('yahtzee-names-page', NamesPage);
