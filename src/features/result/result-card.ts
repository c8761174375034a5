import { html, nothing, type TemplateResult } from 'lit';
import { buttonStyles } from '../../elements/shared/button-styles.js';
import { define, passedDown, PortableElement, sendUp } from '../../elements/shared/element.js';
import { commonStyles } from '../../elements/shared/styles.js';
import { button, type Content } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import { resultLines, type ResultFacts } from './result-words.js';
import { resultStyles } from './styles.js';

/** The end of a game. It fires `share` and `review`, and shows its children under the rest. */
export class ResultCard extends PortableElement {
  static override styles = [commonStyles, buttonStyles, resultStyles];
  static override properties = passedDown('t', 'facts');

  declare t: Translator;
  declare facts: ResultFacts;

  /** Focuses Review, as the review closes. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot!.querySelector<HTMLElement>('[part=review-button]')?.focus(options);
  }

  protected override render(): TemplateResult {
    const { t, facts } = this;
    const { cards, winners } = facts.game.engine.state;
    const lines = resultLines(t, facts);
    return html`<div part="result" class="card" role="group" aria-label=${t.text('gameOver')}>
      <b part="result-score" class="score" .textContent=${t.number(cards[winners[0]].total)}></b>
      <div class="lines ${lines.length > 3 ? 'many' : ''}">${lines.map((line) => html`<p .textContent=${line}></p>`)}</div>
      <div class="buttons">${this.#renderButton('share')}${this.#renderButton('review')}</div>
      <slot></slot>
    </div>`;
  }

  #renderButton(feature: 'share' | 'review'): Content {
    if (this.facts.hidden.has(feature)) return nothing;
    const label = this.t.text(feature);
    return button({ part: `${feature}-button`, className: 'button', label, onPress: () => sendUp(this, feature) });
  }
}

define('yahtzee-result-card', ResultCard);
