import { css, html, type TemplateResult } from 'lit';
import { define, passedDown, PortableElement } from '../../elements/shared/element.js';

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

  .done {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  /* This keeps a browser's forced dark mode from recolouring it, as in shared/colours.ts. */
  @container style(--_yahtzee-scheme: #000) {
    .done {
      color-scheme: dark;
    }
  }
`;

/** The streak, on the corner of the daily game's button. */
export class StreakBadge extends PortableElement {
  static override styles = styles;
  static override properties = passedDown('text', 'isDone');

  declare text: string;
  /** Whether today's game is finished. */
  declare isDone: boolean;

  protected override render(): TemplateResult {
    return html`<span class=${this.isDone ? 'done' : ''} .textContent=${this.text}></span>`;
  }
}

define('yahtzee-streak-badge', StreakBadge);
