import { css } from 'lit';
import { colourStyles } from './colours.js';

/** A reset of what a page could pass down, and the basics that every element needs. */
const resetStyles = css`
  :host([hidden]) {
    display: none !important;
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
    font: 400 1em/1.2 var(--yahtzee-font-family, ui-rounded, system-ui, sans-serif);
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

  progress {
    display: block;
    width: 100%;
    accent-color: var(--_accent);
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
