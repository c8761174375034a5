import { css } from 'lit';

/** What all three elements share: the theme, and a reset of what a page could pass down. */
export const commonStyles = css`
  :host([hidden]) {
    display: none !important;
  }

  * {
    box-sizing: border-box;
  }

  /* On an inner element, because a page's "*" rule beats :host, and defaults there would shadow an ancestor's theme. */
  .root {
    --_paper: var(--yahtzee-background, light-dark(#f7f2e8, #151b21));
    --_ink: var(--yahtzee-color, light-dark(#1c2b30, #eeeae0));
    --_accent: var(--yahtzee-accent, light-dark(#08695f, #5cdcc3));
    --_on-accent: var(--yahtzee-on-accent, oklch(from var(--_accent) clamp(0, (0.58 - l) * 999, 1) 0 0));
    --_card: var(--yahtzee-card-background, oklch(from var(--_paper) calc(l + 0.035) calc(c * 0.6) h));
    --_muted: var(--yahtzee-muted-color, color-mix(in srgb, var(--_ink) 76%, var(--_paper)));
    --_line: var(--yahtzee-border-color, color-mix(in srgb, var(--_ink) 18%, var(--_paper)));
    --_tint: color-mix(in srgb, var(--_accent) 13%, var(--_card));
    --_radius: var(--yahtzee-radius, 0.875em);
    --_small-radius: calc(var(--_radius) * 0.6);
    color: var(--_ink);
    font: 400 1em/1.2 var(--yahtzee-font-family, ui-rounded, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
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
