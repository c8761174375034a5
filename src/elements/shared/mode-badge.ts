import { css, html, type TemplateResult } from 'lit';
import { define, passedDown, PortableElement } from './element.js';
import type { Badge } from './feature.js';

const styles = css`
  :host {
    position: absolute;
    top: -0.5em;
    inset-inline-end: -0.15em;
  }

  span {
    display: block;
    box-sizing: border-box;
    min-width: 1.5em;
    padding: 0.1em 0.3em;
    border: 1px solid;
    border-radius: 1em;
    background: var(--_card);
    font-size: 0.82em;
  }

  .filled {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  /* This keeps a browser's forced dark mode from recolouring it, as in colours.ts. */
  @container style(--_yahtzee-scheme: #000) {
    .filled {
      color-scheme: dark;
    }
  }
`;

/** A count, on the corner of a mode button. */
export class ModeBadge extends PortableElement {
  static override styles = styles;
  static override properties = passedDown('text', 'isFilled');

  declare text: string;
  /** Fills it with the accent. */
  declare isFilled: boolean;

  protected override render(): TemplateResult {
    return html`<span class=${this.isFilled ? 'filled' : ''} .textContent=${this.text}></span>`;
  }
}

define('yahtzee-mode-badge', ModeBadge);

/** For `modeBadges`. Screen readers say `meaning` in place of `text`. */
export const modeBadge = (text: string, meaning: readonly string[], isFilled: boolean): Badge => ({
  mark: html`<yahtzee-mode-badge .text=${text} .isFilled=${isFilled}></yahtzee-mode-badge>`,
  text,
  meaning,
});
