import { css } from 'lit';

export const gameStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: min(100%, 52em);
  }

  /* A container has no width of its own. This gives it one in a flex row or a dialog, and lets it shrink. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 44em);
  }

  .root {
    container-type: inline-size;
  }

  [part='base'] {
    --_gap: 0.375em;
    position: relative;
    isolation: isolate;
    padding: var(--_gap);
    border-radius: calc(var(--_radius) * 1.35);
    background: var(--_paper);
    box-shadow: inset 0 0 0 1px var(--_line);
  }

  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
    outline: 0;
  }

  [inert] {
    visibility: hidden;
  }

  p,
  h2 {
    margin: 0;
  }

  .top,
  yahtzee-scorecard {
    grid-column: 1 / -1;
  }

  .top {
    display: flex;
    align-items: center;
    min-height: 1.875em;
  }

  [part='heading'] {
    padding-inline: 0.3em;
    font: 800 1.3em/1.1 var(--yahtzee-heading-font-family, var(--yahtzee-font-family, ui-rounded, system-ui, sans-serif));
    letter-spacing: -0.02em;
  }

  [part='menu-button'] {
    display: grid;
    flex: none;
    place-items: center;
    width: max(24px, 2.75em);
    height: max(24px, 1.875em);
    margin-inline-start: auto;
    border-radius: var(--_small-radius);
  }

  svg {
    width: 1.5em;
    height: 1.5em;
  }

  [part='tray'] {
    --_focus: var(--yahtzee-tray-color, #fff);
    --_mark: var(--_focus);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    padding: calc(var(--_gap) * 1.1) 0.5em calc(var(--_gap) * 1.5);
    border-radius: var(--_radius);
    background: var(--yahtzee-tray-background, oklch(from var(--_accent) 0.36 calc(c * 0.7) h));
    color: var(--_focus);
    box-shadow: inset 0 0.15em 0.7em #0006;
    overflow: clip;
  }

  [part='status'] p {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    gap: 0 0.6em;
    padding-inline: 0.2em;
  }

  .turn {
    font-weight: 800;
  }

  .left {
    flex: none;
    max-width: 50%;
  }

  .turn + .left {
    font-size: 0.875em;
    font-weight: 600;
  }

  .small {
    font-size: 0.72em;
    text-align: end;
  }

  .dice {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.8em 2%;
    padding-top: calc(var(--_gap) * 1.5);
  }

  yahtzee-die {
    --_fit: min(var(--yahtzee-die-size, max(44px, 4.25em)), max(44px, 18cqi));
  }

  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--_gap);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
  }

  .actions button,
  [part='notice-button'] {
    flex: 1 1 4em;
    min-height: max(44px, 2.75em);
    padding-inline: 0.2em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_card);
    font-weight: 600;
    transition:
      opacity 0.15s,
      translate 0.1s;
  }

  .actions span {
    font-size: 0.82em;
  }

  .actions [part='roll-button'],
  .actions [part='pad-delete'] {
    flex: 3 1 6em;
  }

  .actions [part='roll-button'] {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow: inset 0 -0.2em #0004;
    font-weight: 800;
  }

  [part='roll-button'] span {
    font-size: 1.15em;
  }

  .actions [aria-disabled='true'] {
    opacity: 0.42;
  }

  .actions [aria-disabled='false']:active {
    translate: 0 1px;
  }

  [part='message'] {
    display: grid;
    align-content: center;
    min-height: 3.45em;
    margin-block: calc(var(--_gap) * -0.4);
    color: var(--_muted);
    font-size: 0.78em;
    line-height: 1.15;
    text-align: center;
  }

  .news {
    color: var(--_ink);
    font-weight: 600;
  }

  .moment {
    font-size: 1.12em;
    font-weight: 800;
    line-height: 1;
  }

  .notices {
    position: sticky;
    bottom: 0;
    z-index: 2;
  }

  [part='notice'] {
    --_focus: var(--_paper);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    margin-top: var(--_gap);
    padding: 0.5em 0.8em;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_ink);
    color: var(--_paper);
    font-size: 0.82em;
  }

  [part='notice'] > span {
    flex: 1 1 9em;
  }

  [part='notice-button'] {
    flex: 0 1 auto;
    min-height: max(24px, 2.4em);
    padding-inline: 0.7em;
    color: var(--_ink);
  }

  /* Confetti: two dots whose shadows burst outward. */
  .party::before,
  .party::after {
    content: '';
    position: absolute;
    z-index: 1;
    top: 60%;
    left: 30%;
    width: 0.3em;
    height: 0.3em;
    border-radius: 30%;
    opacity: 0;
    pointer-events: none;
    box-shadow:
      -3em -1em #ffc94d,
      -2em 1.4em #ff8fc7,
      -1em -2.2em #fff,
      0.4em 2em #5cdcc3,
      1em -1.4em #ff8a5c,
      2.2em 1em #ffc94d,
      3em -0.8em #8fb8ff,
      -1.6em -0.3em #5cdcc3,
      1.4em 0.2em #ff8fc7;
    animation: burst-0 1.1s ease-out;
  }

  .party::after {
    left: 70%;
    scale: -1 1;
    animation-delay: 0.2s;
  }

  .party-1::before,
  .party-1::after {
    animation-name: burst-1;
  }

  .over .party::before,
  .over .party::after {
    animation-iteration-count: 3;
  }

  @keyframes burst-0 {
    0%,
    60% {
      opacity: 1;
    }
    0% {
      transform: scale(0.1);
    }
    to {
      transform: scale(2.2) rotate(25deg);
    }
  }

  @keyframes burst-1 {
    0%,
    60% {
      opacity: 1;
    }
    0% {
      transform: scale(0.1);
    }
    to {
      transform: scale(2.2) rotate(-25deg);
    }
  }

  @media (hover: hover) {
    .actions [aria-disabled='false']:hover {
      filter: brightness(0.95) saturate(1.2);
    }
  }

  @container (width > 22em) {
    [part='base'] {
      --_gap: 0.5em;
    }

    [part='message'] {
      font-size: 0.85em;
    }

    .small {
      font-size: 0.8em;
    }
  }

  @container (width > 38em) {
    [part='base'] {
      --_gap: 0.75em;
      padding: 1em;
    }

    .game {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }

    [part='heading'] {
      font-size: 1.6em;
    }

    [part='tray'] {
      padding-inline: 0.8em;
    }

    [part='message'] {
      min-height: 5.75em;
      font-size: 0.9em;
    }

    .turn {
      font-size: 1.15em;
    }

    .actions button {
      min-height: 3.25em;
    }
  }

  @media (forced-colors: active) {
    [part='base'],
    [part='tray'] {
      outline: 1px solid;
      outline-offset: -1px;
    }

    .actions [aria-disabled='true'] {
      opacity: 1;
      color: GrayText;
    }
  }
`;
