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

  .base {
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
  yahtzee-player-tabs,
  yahtzee-scorecard {
    grid-column: 1 / -1;
  }

  .top {
    display: flex;
    align-items: center;
  }

  h2 {
    padding-inline: 0.3em;
    font-size: clamp(1.3em, 5cqi, 1.6em);
    font-weight: 800;
  }

  .menu-button {
    display: grid;
    flex: none;
    width: max(24px, 2.75em);
    padding: 0.15em 0.6em;
    min-height: 24px;
    margin-inline-start: auto;
    border-radius: var(--_small-radius);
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

  .actions .button {
    flex: 1 1 4em;
  }

  .actions .main {
    flex: 3 1 6em;
  }

  .actions span {
    font-size: 0.82em;
  }

  .actions .primary span {
    font-size: 1.15em;
  }

  /* The score pad's keys take room, which the buttons give up. */
  yahtzee-score-pad + .actions .button {
    min-height: max(24px, 2em);
  }

  .covered {
    /* A game of few boxes is too low to hold a menu. */
    min-height: 24em;
  }

  .covered .game {
    visibility: hidden;
  }

  @container (width < 14.5em) {
    h2 {
      font-size: 1em;
    }
  }

  @container (width > 38em) {
    .game {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }

    .actions .button {
      min-height: 3.25em;
    }
  }

  @media (forced-colors: active) {
    .base,
    .tray {
      outline: 1px solid;
      outline-offset: -1px;
    }
  }
`;
