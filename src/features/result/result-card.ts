import { html, nothing, type TemplateResult } from 'lit';
import { buttonStyles } from '../../elements/shared/button-styles.js';
import { define, passedDown, PortableElement, sendUp } from '../../elements/shared/element.js';
import { standingStyles } from '../../elements/shared/standing-styles.js';
import { renderStandings } from '../../elements/shared/standings.js';
import { commonStyles } from '../../elements/shared/styles.js';
import { button, classNames, span, type Content } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import type { ResultFacts } from './facts.js';
import { renderFigures } from './figures.js';
import { expertWords, outcomeWords, standingsOf, streakWords } from './result-words.js';
import { resultStyles } from './styles.js';

/** The end of a game. It fires `share` and `review`, and shows its children under the rest. */
export class ResultCard extends PortableElement {
  static override styles = [commonStyles, buttonStyles, standingStyles, resultStyles];
  static override properties = passedDown('t', 'facts', 'isLastGame');

  declare t: Translator;
  declare facts: ResultFacts;
  /** Whether no new game is on offer, which leaves Share as the main next step. */
  declare isLastGame: boolean;

  /** Focuses Review, as the review closes. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot!.querySelector<HTMLElement>('[part=review-button]')?.focus(options);
  }

  protected override render(): TemplateResult {
    const { t, facts } = this;
    const { players } = facts.game.engine;
    const rows = standingsOf(t, facts).map((row, seat) =>
      seat < players.length ? { ...row, figures: renderFigures(t, facts, seat) } : row,
    );
    const notes = [streakWords(t, facts), expertWords(t, facts)].filter((note) => note !== undefined);
    return html`<div part="result" class="card" role="group" aria-label=${t.text('gameOver')}>
      <p class="outcome" .textContent=${outcomeWords(t, facts)}></p>
      ${renderStandings(t, rows)}
      ${notes.length ? html`<p class="notes">${notes.map((note) => html`${span(note)} `)}</p>` : nothing}
      <div class="buttons">
        ${this.#renderButton('review', t.text('review'))}
        ${this.#renderButton('share', t.text(facts.game.challenge ? 'shareBack' : 'share'), this.isLastGame)}
      </div>
      <slot></slot>
    </div>`;
  }

  #renderButton(feature: 'share' | 'review', label: string, primary: boolean = false): Content {
    if (this.facts.hidden.has(feature)) return nothing;
    const className = classNames({ button: true, primary });
    return button({ part: `${feature}-button`, className, label, onPress: () => sendUp(this, feature) });
  }
}

define('yahtzee-result-card', ResultCard);
