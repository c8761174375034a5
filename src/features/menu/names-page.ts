import { html, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { action } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { chooseName } from '../../state/choices.js';
import { peopleIn, typedName } from '../../state/names.js';
import { fitName, loneName } from '../../state/own-name.js';
import type { Store } from '../../state/types.js';
import { nameField } from './name-field.js';

/** Gives the players of the game in hand these names, and closes the panel. */
export function rename(store: Store, names: readonly string[]): void {
  store.dispatch({ type: 'close-panel' });
  store.dispatch({
    type: 'correct',
    change(engine) {
      names.forEach((name, seat) => engine.rename(seat, name));
      return engine;
    },
  });
}

/** Corrects the names in the game in hand. */
export class NamesPage extends PanelPage {
  static override properties = { names: { state: true } };

  declare private names: readonly string[];

  protected override willUpdate(): void {
    const { players } = this.screen.game.engine;
    if (this.names?.length !== players.length) this.names = players.map((_, seat) => typedName(players, seat));
  }

  protected override render(): TemplateResult {
    const { t, game } = this.screen;
    const seats = game.engine.players.map(({ computer }, seat) => ({ name: this.names[seat], computer }));
    const save = (): void => this.#save();
    const field = (index: number): TemplateResult =>
      nameField({ t, seats, index, onInput: (name) => (this.names = this.names.with(index, name)), onFinish: save });
    return html`${seats.map((_, index) => html`<div class="seat">${field(index)}</div>`)}
      <div class="choices">${action(t.text('cancel'), () => this.navigation.back())}${action(t.text('correctionSave'), save, 'main')}</div>`;
  }

  #save(): void {
    const { id, engine } = this.screen.game;
    const names = this.names.map(fitName);
    const before = loneName(engine.players);
    const name = names[peopleIn(engine.players)[0]];
    // The only person in one of this browser's games is the person at this screen.
    if (id && before !== undefined && name !== before) chooseName(this.store, name);
    rename(this.store, names);
  }
}

define('yahtzee-names-page', NamesPage);
