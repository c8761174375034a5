import { css, html, nothing, type TemplateResult } from 'lit';
import { define, passedDown, PortableElement, sendUp } from '../../elements/shared/element.js';
import { consume, isShortcut } from '../../elements/shared/keys.js';
import { commonStyles } from '../../elements/shared/styles.js';
import { icon } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import { REACTIONS } from '../../online/presence.js';

const SMILE = 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M8.5 14c1.5 2.7 5.5 2.7 7 0M9.2 9.8v.01M14.8 9.8v.01';

const styles = css`
  /* It takes the room that the heading leaves, so that it stands beside the menu. */
  :host {
    display: flex;
    flex: 1 0 auto;
    justify-content: end;
  }

  .picker {
    position: relative;
  }

  /* As large as the menu's button beside it. */
  .toggle {
    display: grid;
    width: max(24px, 2.75em);
    min-height: 24px;
    padding: 0 0.625em;
    border-radius: var(--_small-radius);
  }

  /* It ends under the menu's button, so that six fingertips fit side by side on a phone. */
  .choices {
    position: absolute;
    top: 100%;
    inset-inline-end: -2.75em;
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    width: max-content;
    max-width: calc(100cqi - 0.6em);
    padding: 0.1em;
    border: 1px solid var(--_muted);
    border-radius: var(--_radius);
    background: var(--_card);
    box-shadow: 0 0.2em 0.8em #0006;
  }

  .choices button {
    width: max(44px, 1.8em);
    height: max(44px, 1.8em);
    border-radius: var(--_small-radius);
    font-size: 1.5em;
    outline-offset: -0.12em;
    outline-width: 0.12em;
  }

  [aria-disabled='true'] {
    opacity: 0.35;
  }

  @media (hover: hover) {
    .choices [aria-disabled='false']:hover {
      background: var(--_tint);
    }
  }

  @media print {
    :host {
      visibility: hidden;
    }
  }
`;

/** A small button that opens the six emoji over the tray. A choice fires `react`, with the emoji. */
export class ReactionPicker extends PortableElement {
  static override styles = [commonStyles, styles];
  static override properties = { ...passedDown('t', 'off'), isOpen: { state: true } };

  declare t: Translator;
  /** Whether nothing can be sent for the moment. */
  declare off: boolean;
  declare private isOpen?: boolean;

  protected override render(): TemplateResult {
    const label = this.t.text('reactions:send');
    const renderChoice = (emoji: string): TemplateResult =>
      html`<button tabindex="0" aria-disabled=${this.off} .textContent=${emoji} @click=${() => this.#choose(emoji)}></button>`;
    return html`<div class="picker" @keydown=${this.#onKey} @focusout=${this.#onFocusOut}>
      <button class="toggle" tabindex="0" aria-label=${label} aria-expanded=${!!this.isOpen} @click=${this.#toggle}>${icon(SMILE)}</button>
      ${this.isOpen ? html`<div class="choices" role="group" aria-label=${label}>${REACTIONS.map(renderChoice)}</div>` : nothing}
    </div>`;
  }

  get #choices(): HTMLElement[] {
    return [...this.shadowRoot!.querySelectorAll<HTMLElement>('.choices button')];
  }

  async #toggle({ detail: isPointer }: MouseEvent): Promise<void> {
    this.isOpen = !this.isOpen;
    await this.updateComplete;
    if (!isPointer) this.#choices[0]?.focus();
  }

  #choose(emoji: string): void {
    if (this.off) return;
    this.#close();
    sendUp(this, 'react', emoji);
  }

  #close(): void {
    this.shadowRoot!.querySelector<HTMLElement>('.toggle')!.focus();
    this.isOpen = false;
  }

  #onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!this.shadowRoot!.contains(relatedTarget as Node | null)) this.isOpen = false;
  }

  /** While it is open, the arrows move between the emoji, and not between the boxes. */
  #onKey(event: KeyboardEvent): void {
    if (!this.isOpen || isShortcut(event)) return;
    const forward = this.t.dir === 'rtl' ? -1 : 1;
    const step = { ArrowRight: forward, ArrowLeft: -forward, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== 'Escape') return;
    consume(event);
    if (!step) return this.#close();
    const choices = this.#choices;
    choices.at((choices.indexOf(event.target as HTMLElement) + step) % choices.length)!.focus();
  }
}

define('yahtzee-reaction-picker', ReactionPicker);
