import { css } from 'lit';

export const resultStyles = css`
  :host {
    display: grid;
  }

  .card {
    --_focus: var(--_ink);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-content: center;
    gap: 0 0.45em;
    padding: 0.1em 0.2em;
    padding-inline-start: 0.5em;
    border-radius: var(--_small-radius);
    background: var(--_card);
    color: var(--_ink);
    box-shadow: 0 0.15em 0.5em #0005;
  }

  .score {
    font-size: clamp(1.8em, 10.5cqi, 3.3em);
    font-weight: 700;
    letter-spacing: -0.04em;
    line-height: 1;
    white-space: nowrap;
    /* Only the score moves, so that the buttons are where a quick finger expects them. */
    animation: arrive 0.45s cubic-bezier(0.2, 1.5, 0.5, 1);
  }

  .lines {
    flex: 1 1 5em;
    min-width: 0;
    color: var(--_muted);
    font-size: clamp(0.69em, 3.4cqi, 0.85em);
    line-height: 1.15;
  }

  .many {
    line-height: 1.05;
  }

  p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    margin: 0;
    overflow: clip;
    overflow-clip-margin: 0.1em;
  }

  p:first-child {
    color: var(--_ink);
    font-size: 1.15em;
    font-weight: 700;
  }

  .buttons {
    display: grid;
    gap: 0.12em;
  }

  .buttons .button {
    min-height: max(24px, 2.1em);
    padding-inline: 0.5em;
    border-color: var(--_muted);
    border-radius: var(--_small-radius);
    font-size: clamp(0.72em, 3.4cqi, 0.9em);
  }

  .buttons [part='share-button'] {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  slot {
    display: block;
    flex-basis: 100%;
    min-width: 0;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.4;
    }
  }

  @container (width > 26em) {
    .card {
      column-gap: 0.8em;
      padding-inline: 0.8em 0.45em;
    }
  }

  @media (forced-colors: active) {
    .card {
      outline: 1px solid;
    }
  }
`;
