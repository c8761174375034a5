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
    --_gap: clamp(0.375em, 2cqi, 0.75em);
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
  }

  [part='heading'] {
    padding-inline: 0.3em;
    font-size: clamp(1.3em, 5cqi, 1.6em);
    font-weight: 800;
  }

  [part='menu-button'] {
    display: grid;
    flex: none;
    width: max(24px, 2.75em);
    padding: 0.15em 0.6em;
    min-height: 24px;
    margin-inline-start: auto;
    border-radius: var(--_small-radius);
  }

  [part='tray'] {
    --_focus: var(--_on-tray);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    padding: var(--_gap) var(--_gap) calc(var(--_gap) * 1.5);
    border-radius: var(--_radius);
    background: var(--_tray);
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
    font-size: clamp(0.72em, 3.5cqi, 0.85em);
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

  /* Six dice go four and two, not five and one. */
  .dice:has(> :nth-child(6):last-child) {
    column-gap: 7%;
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

  .actions button {
    flex: 1 1 4em;
    min-height: max(44px, 2.75em);
    padding-inline: 0.2em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_card);
    font-weight: 600;
    overflow-wrap: break-word;
  }

  .actions span {
    font-size: 0.82em;
  }

  .actions [part='roll-button'] {
    flex: 3 1 6em;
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
    font-size: clamp(0.78em, 3.8cqi, 0.9em);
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

  [part='notice'] {
    position: sticky;
    bottom: 0;
    z-index: 1;
    align-items: center;
    margin-top: var(--_gap);
    padding: 0.5em;
    border: 2px solid;
    border-radius: var(--_radius);
    background: var(--_paper);
  }

  [part='notice'] > span {
    flex: 3 1 9em;
  }

  /* Confetti: three sheets of dots that swell and fade. */
  .party {
    position: absolute;
    inset: 0;
    opacity: 0;
    pointer-events: none;
    background:
      radial-gradient(circle, #ffc94d 0.15em, #0000 0) 50% / 3.1em 2.3em,
      radial-gradient(circle, #ff8fc7 0.15em, #0000 0) 50% / 4.3em 2.9em,
      radial-gradient(circle, #5cdcc3 0.15em, #0000 0) 50% / 2.6em 3.7em;
    animation: burst 1.3s ease-out;
  }

  @keyframes burst {
    0% {
      scale: 0.1;
    }
    50% {
      opacity: 1;
    }
    to {
      scale: 2;
      rotate: 30deg;
    }
  }

  [rolling] {
    animation: tumble var(--_roll) ease-out;
  }

  [rolling]:nth-child(even) {
    --_spin: -1turn;
  }

  @keyframes tumble {
    0% {
      rotate: var(--_spin, 1turn);
    }
    25% {
      translate: 0 -25%;
      scale: 0.8;
    }
    50% {
      translate: 0;
    }
    75% {
      translate: 0 -10%;
    }
  }

  @container (width < 14.5em) {
    [part='status'] p {
      flex-wrap: wrap;
    }

    .left {
      max-width: 100%;
    }

    [part='heading'] {
      font-size: 1em;
    }
  }

  @container (width > 38em) {
    .game {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }

    [part='message'] {
      min-height: 5.75em;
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
