import { css, nothing } from 'lit';
import { define, PortableElement } from '../../elements/shared/element.js';
import type { DieAdvice } from '../../elements/shared/hint-mark.js';
import { icon, type Content } from '../../elements/shared/templates.js';

const styles = css`
  /* It reaches past its button, so it must not take clicks. */
  :host {
    position: absolute;
    inset: -0.22em;
    border: 0.16em dashed var(--_tray-hint);
    border-radius: inherit;
    pointer-events: none;
  }

  :host([advice='write']) {
    inset: -0.16em;
    border-color: var(--_hint);
  }

  /* A cross, on a ring of its own kind, so that a die to let go is never taken for one to hold. */
  :host([advice='release']) {
    border-style: dotted;
  }

  /* At the foot of the die, since a held one is lifted toward the text above it. */
  svg {
    position: absolute;
    inset: auto -14% -14% auto;
    width: 38%;
    height: 38%;
    border-radius: 50%;
    background: var(--_paper);
    color: var(--_ink);
    box-shadow: 0 1px 0.15em #0008;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
  }

  @media (forced-colors: active) {
    svg {
      outline: 1px solid;
    }
  }
`;

/** The ring that `renderHintMark` puts on a die or on a category's button. */
export class HintRing extends PortableElement {
  static override styles = styles;
  static override properties = { advice: {} };

  declare advice: DieAdvice | 'write';

  protected override render(): Content {
    return this.advice === 'release' ? icon('M7 7l10 10M17 7L7 17') : nothing;
  }
}

define('yahtzee-hint-ring', HintRing);
