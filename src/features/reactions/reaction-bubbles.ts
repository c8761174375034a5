import { css, html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { define, passedDown, PortableElement } from '../../elements/shared/element.js';
import { commonStyles } from '../../elements/shared/styles.js';
import { span } from '../../elements/shared/templates.js';

export interface Bubble {
  readonly name: string;
  readonly emoji: string;
}

const styles = css`
  :host {
    position: absolute;
    inset: 0.35em 0.35em auto;
    pointer-events: none;
  }

  /* Each gets an equal share at least, so that a long name leaves the short ones whole. */
  .bubbles {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, max-content);
    justify-content: center;
    gap: 0.3em;
  }

  .bubble {
    display: flex;
    align-items: center;
    gap: 0.25em;
    max-width: 11em;
    padding: 0.15em 0.55em;
    border: 1px solid var(--_line);
    border-radius: 2em;
    background: var(--_card);
    color: var(--_ink);
    box-shadow: 0 0.15em 0.5em #0006;
    animation: arrive 0.25s ease-out;
  }

  .emoji {
    flex: none;
    font-size: 1.5em;
  }

  bdi {
    font-size: var(--_label);
    font-weight: 700;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.5;
    }
  }
`;

/** The latest reactions, over the top of the tray. They take no room and no clicks, and the live region says them. */
export class ReactionBubbles extends PortableElement {
  static override styles = [commonStyles, styles];
  static override properties = passedDown('bubbles');

  declare bubbles: readonly Bubble[];

  protected override render(): TemplateResult {
    const renderBubble = ({ name, emoji }: Bubble): TemplateResult =>
      html`<div class="bubble">${span(emoji, 'emoji')}<bdi class="one-line" .textContent=${name}></bdi></div>`;
    return html`<div class="bubbles" aria-hidden="true">${repeat(this.bubbles, (bubble) => bubble, renderBubble)}</div>`;
  }
}

define('yahtzee-reaction-bubbles', ReactionBubbles);
