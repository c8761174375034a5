import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { define, passedDown, PortableElement, sendUp } from '../shared/element.js';
import type { Badge, Mode } from '../shared/feature.js';
import { MODE_ICONS } from '../shared/mode-icons.js';
import { commonStyles } from '../shared/styles.js';
import { icon, span } from '../shared/templates.js';
import { modeStyles } from './mode-styles.js';

/** The ways to play. Each fires `choose-mode`, with its name. */
export class ModeButtons extends PortableElement {
  static override styles = [commonStyles, modeStyles];
  static override properties = passedDown('t', 'modes', 'current', 'badges');

  declare t: Translator;
  declare modes: readonly Mode[];
  /** The way in which the game that is ready to be rolled will be played. */
  declare current?: Mode;
  /** In the order of `modes`. */
  declare badges: readonly (Badge | undefined)[];

  /** Focuses the button that was pressed last, as a panel that it opened closes. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot!.querySelector<HTMLElement>(`[part~=${this.#lastPressed}]`)?.focus(options);
  }

  #lastPressed: Mode = 'solo';

  protected override render(): TemplateResult {
    return html`<div class="modes" role="group" aria-label=${this.t.text('modes')}>
      ${this.modes.map((mode, index) => this.#renderMode(mode, this.badges[index]))}
    </div>`;
  }

  #renderMode(mode: Mode, badge?: Badge): TemplateResult {
    const { t } = this;
    const label = t.text(`mode:${mode}`);
    const choose = (): void => {
      this.#lastPressed = mode;
      sendUp(this, 'choose-mode', mode);
    };
    return html`<button
      part="mode-button ${mode}"
      tabindex="0"
      aria-label=${badge ? [label, ...badge.meaning].join(t.text('listSeparator')) : nothing}
      aria-current=${mode === this.current}
      @click=${choose}
    >
      ${icon(MODE_ICONS[mode])} ${span(label, 'label')} ${badge?.mark}
    </button>`;
  }
}

define('yahtzee-mode-buttons', ModeButtons);
