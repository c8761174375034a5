import { html, type TemplateResult } from 'lit';
import { define } from '../common/element.js';
import { typedName } from '../common/names.js';
import { fitName, loneName, peopleIn } from '../game/own-name.js';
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
    const save = (): void => this.#save();
    const field = (index: number): TemplateResult =>
      nameField({ t, seats, index, onInput: (name) => (this.names = this.names.with(index, name)), onFinish: save });
    return html`${seats.map((_, index) => html`<div class="seat">${field(index)}</div>`)}
      <div class="choices">${action(t.text('cancel'), () => this.navigation.back())}${action(t.text('correctionSave'), save, 'main')}</div>`;
  }

  #save(): void {
    const { id, engine } = this.state.game;
    const names = this.names.map(fitName);
    const before = loneName(engine.players);
    const name = names[peopleIn(engine.players)[0]];
    // The only person in one of this browser's games is the person at this screen.
    if (id && before !== undefined && name !== before) this.requests.setName(name);
    this.requests.rename(names);
  }
}

define('yahtzee-names-page', NamesPage);
