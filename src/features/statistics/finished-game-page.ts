import { html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { action, labelled, paragraph, select } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { SCORECARD_PARTS } from '../../elements/shared/parts.js';
import { standingStyles } from '../../elements/shared/standing-styles.js';
import { renderStandings } from '../../elements/shared/standings.js';
import { displayNames, playersOf } from '../../state/names.js';
import { bestOwnPlayer } from '../../storage/own-players.js';
import { describeGame, type PastGame } from './latest-games.js';

/** The cards of one of the latest games, and the way to its review. */
export class FinishedGamePage extends PanelPage {
  static override styles = standingStyles;
  static override properties = { seat: { state: true } };

  declare past: PastGame;
  /** Whose card is up. */
  declare private seat: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.seat ??= bestOwnPlayer(this.past.game) ?? 0;
  }

  protected override render(): TemplateResult {
    const { past, seat } = this;
    const { t, config } = this.screen;
    const { rules, state } = past.game.engine;
    const names = displayNames(t, playersOf(past.game));
    const label = t.text('statisticsOf');
    const chooser = select(label, [...names.entries()], seat, (chosen) => (this.seat = chosen));
    const own = bestOwnPlayer(past.game);
    const standings = state.cards.map(({ total }, index) => ({ name: names[index], total, isOwn: index === own }));
    return html`${paragraph(describeGame(t, past), 'aside')} ${renderStandings(t, standings)}
      ${config.hidden.has('review') ? nothing : action(t.text('review'), () => this.#review(), 'main')}
      ${names.length > 1 ? html`<div class="group">${labelled(label, chooser)}</div>` : nothing}
      <yahtzee-scorecard
        exportparts=${SCORECARD_PARTS.join()}
        .rules=${rules}
        .state=${state}
        .player=${seat}
        .seats=${names.map((name) => ({ name }))}
      ></yahtzee-scorecard>`;
  }

  #review(): void {
    const open = (): void => {
      // The player may have left this page during the download.
      if (this.isConnected) this.navigation.open('review', { game: this.past.game, seat: this.seat });
    };
    this.store.dispatch({ type: 'action', action: 'review' });
    this.store.dispatch({ type: 'fetch-review', onDone: open });
  }
}

define('yahtzee-finished-game-page', FinishedGamePage);
