import { css, html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { checkbox, paragraph } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { renderFace } from '../../elements/shared/faces.js';
import { span } from '../../elements/shared/templates.js';
import { levels } from '../../engine/players.js';
import type { ComputerLevel } from '../../engine/types.js';
import { ruleSets } from '../../rules/sets.js';
import type { Rules } from '../../rules/types.js';
import { gameAgainst } from '../../state/new-games.js';
import { choose } from './settings.js';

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
    const { t, config } = this.screen;
    const rules = this.#rules;
    const chooseRules = (officialRules: boolean): void => choose(this.store, { officialRules });
    const rulesChoice = html`<div class="group">
      ${checkbox('officialRules', t.text('rules:official'), rules.id === 'official', chooseRules)}
    </div>`;
    return html`${levels.map((level) => this.#renderOpponent(level))} ${config.hidden.has('rules') ? nothing : rulesChoice}
    ${paragraph(`${t.text(`rules:${rules.id}`)}: ${t.text(`about:${rules.id}`)}`, 'aside')}`;
  }

  /** The official rules if they are chosen, and otherwise the page's. */
  get #rules(): Rules {
    const { config, settings } = this.screen;
    if (config.hidden.has('rules') || settings.officialRules === undefined) return config.rules;
    if (settings.officialRules) return ruleSets.official;
    return config.rules.id === 'official' ? ruleSets.simple : config.rules;
  }

  #renderOpponent(level: ComputerLevel): TemplateResult {
    const { t } = this.screen;
    const start = (): void => {
      // The page has come up under the finger that opened it.
      if (this.store.taps.rejects()) return;
      this.navigation.replaceGame('opponents', () =>
        this.store.dispatch({
          type: 'switch-game',
          ...gameAgainst(this.store.state, [{ computer: level }], this.#rules),
        }),
      );
    };
    return html`<button part="panel-button" class="action opponent" tabindex="0" @click=${start}>
      ${renderFace(level)} <b .textContent=${t.text(`level:${level}`)}></b> ${span(t.text(`opponent:${level}`), 'aside')}
    </button>`;
  }
}

define('yahtzee-opponents-page', OpponentsPage);
