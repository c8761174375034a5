import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { define, passedDown, PortableElement, sendUp } from '../shared/element.js';
import type { Additions } from '../shared/feature.js';
import { commonStyles } from '../shared/styles.js';
import { icon, span } from '../shared/templates.js';
import { modeStyles } from './mode-styles.js';

export type Mode = 'solo' | 'computer' | 'friends' | 'daily' | 'online';

/** A path for each. The menu draws them too. */
export const MODE_ICONS: Record<Mode, string> = {
  solo: 'M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M5 20c.5-7.5 13.5-7.5 14 0',
  computer: 'M8 8h8a4 4 0 0 1 4 4v4a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4v-4a4 4 0 0 1 4-4M12 8V4M9 13v2M15 13v2',
  friends: 'M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M2 19c.5-6.5 11.5-6.5 12 0M16 5.5c4 0 4 5.5 0 5.5M17 14.5c3 .3 4.8 2 5 4.5',
  daily: 'M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4M16 3v4M12 15v.01',
  online: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M3.5 12h17M12 3.5c-5 4.5-5 12.5 0 17 5-4.5 5-12.5 0-17',
};

/** The ways to play. Each fires `choose-mode`, with its name. */
export class ModeButtons extends PortableElement {
  static override styles = [commonStyles, modeStyles];
  static override properties = passedDown('t', 'modes', 'current', 'badge');

  declare t: Translator;
  declare modes: readonly Mode[];
  /** The way in which the game that is ready to be rolled will be played. */
  declare current?: Mode;
  /** For the button of the daily game. */
  declare badge: Additions['dailyBadge'];

  /** Focuses the button that was pressed last, as a panel that it opened closes. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot!.querySelector<HTMLElement>(`[part~=${this.#lastPressed}]`)?.focus(options);
  }

  #lastPressed: Mode = 'solo';

  protected override render(): TemplateResult {
    return html`<div class="modes" role="group" aria-label=${this.t.text('modes')}>
      ${this.modes.map((mode) => this.#renderMode(mode))}
    </div>`;
  }

  #renderMode(mode: Mode): TemplateResult {
    const { t } = this;
    const badge = mode === 'daily' ? this.badge : undefined;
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
      ${icon(MODE_ICONS[mode])} ${span(label, 'label')} ${badge ? html`<span class="badge ${badge.isDone ? 'done' : ''}">${span(badge.text)}</span>` : nothing}
    </button>`;
  }
}

define('yahtzee-mode-buttons', ModeButtons);
