import { css, html, type TemplateResult } from 'lit';
import { define, passedDown, PortableElement } from './element.js';
import { commonStyles } from './styles.js';

const styles = css`
  :host,
  textarea {
    display: block;
  }

  textarea {
    width: 100%;
    border: 1px solid var(--_muted);
    border-radius: var(--_small-radius);
    background: var(--_card);
    color: var(--_ink);
    font: inherit;
    font-size: 0.85em;
    resize: none;
  }
`;

/** Text to copy by hand, for pages that may not use the clipboard or save a file. */
export class CopyBox extends PortableElement {
  static override styles = [commonStyles, styles];
  static override properties = passedDown('label', 'text');

  declare label: string;
  declare text: string;

  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.shadowRoot!.querySelector('textarea')!.focus(options));
  }

  protected override render(): TemplateResult {
    return html`<textarea
      rows="4"
      readonly
      aria-label=${this.label}
      .value=${this.text}
      @keydown=${this.#onKey}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
    ></textarea>`;
  }

  /** The arrows move the caret here, and are neither the game's nor the page's. */
  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
  }
}

define('yahtzee-copy-box', CopyBox);
