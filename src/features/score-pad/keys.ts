import { html, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { times } from '../../rules/data.js';
import { buttonStyles } from '../../elements/shared/button-styles.js';
import { define, passedDown, PortableElement, sendUp } from '../../elements/shared/element.js';
import { padStyles } from './key-styles.js';
import { commonStyles } from '../../elements/shared/styles.js';
import { button } from '../../elements/shared/templates.js';

/** A key for each face of a real die. Each fires `enter-face`, with that face. */
export class ScorePad extends PortableElement {
  static override styles = [commonStyles, buttonStyles, padStyles];
  static override properties = passedDown('t', 'sides', 'off');

  declare t: Translator;
  declare sides: number;
  declare off: boolean;

  /** Focuses the first key. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector('button')?.focus(options);
  }

  protected override render(): TemplateResult {
    const { t, off } = this;
    const key = (face: number): TemplateResult =>
      button({
        part: 'pad-key',
        className: 'button primary',
        label: t.number(face),
        off,
        onPress: () => sendUp(this, 'enter-face', face),
      });
    return html`<div class="keys" role="group" aria-label=${t.text('padKeys')}>
      ${times(this.sides, (index) => key(index + 1))}
    </div>`;
  }
}

define('yahtzee-score-pad', ScorePad);
