import { css, html, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { offeredRules, rulesField } from '../../elements/panel/rules-field.js';
import { define } from '../../elements/shared/element.js';
import { renderFace } from '../../elements/shared/faces.js';
import { span } from '../../elements/shared/templates.js';
import { levels } from '../../engine/players.js';
import type { ComputerLevel } from '../../engine/types.js';
import { gameAgainst } from '../../state/new-games.js';

const styles = css`
  .action.opponent {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.1em 0.9em;
    padding: 0.8em 1em;
    text-align: start;
  }

  .opponent .face {
    grid-row: span 2;
    font-size: 2.4em;
  }

  .opponent b {
    align-self: end;
    font-size: 1.2em;
  }

  .page .opponent .aside {
    align-self: start;
    font-size: 0.95em;
    font-weight: 400;
  }
`;

/** The choice of a computer to play against. One press starts the game. */
export class OpponentsPage extends PanelPage {
  static override styles = styles;

  protected override render(): TemplateResult {
    return html`${levels.map((level) => this.#renderOpponent(level))} ${rulesField(this.screen)}`;
  }

  #renderOpponent(level: ComputerLevel): TemplateResult {
    const { t } = this.screen;
    const start = (): void => {
      // The page has come up under the finger that opened it.
      if (this.store.taps.rejects()) return;
      this.navigation.replaceGame('opponents', () =>
        this.store.dispatch({
          type: 'switch-game',
          ...gameAgainst(this.store.state, [{ computer: level }], offeredRules(this.store.state)),
        }),
      );
    };
    return html`<button part="panel-button" class="action opponent" tabindex="0" @click=${start}>
      ${renderFace(level)} <b .textContent=${t.text(`level:${level}`)}></b> ${span(t.text(`opponent:${level}`), 'aside')}
    </button>`;
  }
}

define('yahtzee-opponents-page', OpponentsPage);
