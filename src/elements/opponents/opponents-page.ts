import { css, html, nothing, type TemplateResult } from 'lit';
import { levels } from '../../engine/players.js';
import type { ComputerLevel } from '../../engine/types.js';
import { ruleSets } from '../../rules/sets.js';
import type { Rules } from '../../rules/types.js';
import { define } from '../common/element.js';
import { span } from '../common/templates.js';
import { PanelPage } from '../panels/page.js';
import { checkbox, paragraph } from '../panels/templates.js';
import { renderFace } from './faces.js';

/** The choice of a computer to play against. One press starts the game. */
export class OpponentsPage extends PanelPage {
  protected override render(): TemplateResult {
    const { t, page } = this.state;
    const rules = this.#rules;
    const choose = (officialRules: boolean): void => this.requests.choose({ officialRules });
    const rulesChoice = html`<div class="group">
      ${checkbox('officialRules', t.text('rules:official'), rules.id === 'official', choose)}
    </div>`;
    return html`${levels.map((level) => this.#renderOpponent(level))} ${page.hidden.has('rules') ? nothing : rulesChoice}
    ${paragraph(`${t.text(`rules:${rules.id}`)}: ${t.text(`about:${rules.id}`)}`, 'aside')}`;
  }

  /** The official rules if they are chosen, and otherwise the page's. */
  get #rules(): Rules {
    const { page, settings } = this.state;
    if (page.hidden.has('rules') || settings.officialRules === undefined) return page.rules;
    if (settings.officialRules) return ruleSets.official;
    return page.rules.id === 'official' ? ruleSets.simple : page.rules;
  }

  #renderOpponent(level: ComputerLevel): TemplateResult {
    const { t } = this.state;
    const start = (): void => {
      // The page has come up under the finger that opened it.
      if (this.requests.isDoubleTap()) return;
      this.navigation.replaceGame('opponents', () => this.requests.startAgainst(level, this.#rules));
    };
    return html`<button part="panel-button" class="action opponent" tabindex="0" @click=${start}>
      ${renderFace(level)} <b .textContent=${t.text(`level:${level}`)}></b> ${span(t.text(`opponent:${level}`), 'aside')}
    </button>`;
  }
}

export const opponentsStyles = css`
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

define('yahtzee-opponents-page', OpponentsPage);
