import { css } from 'lit';
import { colourStyles } from './colours.js';

/** A reset of what a page could pass down, and the basics that every element needs. */
const resetStyles = css`
  :host([hidden]) {
    display: none !important;
  }

  /*
   * A custom property that is set to "inherit" just takes its parent's value, which is mostly none. So where style
   * queries work, the default is a value on the host that "inherit" can replace, and no value means the page's font.
   */
  :host {
    --_default-font: ui-rounded, system-ui, sans-serif;
  }

  @container not style(--_default-font: none) {
    .root {
      --_default-font: initial;
    }
  }

  /* Only our own elements have a radius to pass down, and one inside another keeps its font. */
  @container not (style(--yahtzee-font-family) or style(--_radius)) {
    :host {
      --yahtzee-font-family: var(--_default-font);
    }
  }

  * {
    box-sizing: border-box;
  }

  /* On an inner element, because a page's "*" rule beats :host. */
  .root {
    --_radius: var(--yahtzee-radius, 0.875em);
    --_small-radius: calc(var(--_radius) * 0.6);
    /* Text keeps to these sizes and two weights, since each further one costs a slow phone a font to set up. */
    --_small-font: clamp(0.7em, 3.7cqi, 0.82em);
    --_label: clamp(0.78em, 4.05cqi, 0.9em);
    font: 400 1em/1.2 sans-serif;
    font-family: var(--yahtzee-font-family, var(--_default-font));
    letter-spacing: normal;
    word-spacing: normal;
    white-space: normal;
    word-break: normal;
    overflow-wrap: anywhere;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    -webkit-tap-highlight-color: transparent;
  }

  button {
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  :focus-visible {
    outline: 0.17em solid var(--yahtzee-focus-color, var(--_focus, var(--_ink)));
    outline-offset: 0.1em;
  }

  svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .one-line {
    display: block;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;

/** What all our elements share. */
export const commonStyles = [colourStyles, resetStyles];
