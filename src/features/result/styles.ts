import { css } from 'lit';

export const resultStyles = css`
  :host {
    container-type: inline-size;
    display: block;
    margin-block: 0.35em calc(var(--_gap) * -0.4);
    scroll-margin-block: calc(var(--yahtzee-sticky-offset, 0px) + 2.5em) 4.5em;
  }

  .card {
    --_focus: var(--_ink);
    padding: 0.45em;
    border-radius: var(--_small-radius);
    background: var(--_card);
    color: var(--_ink);
    box-shadow: 0 0.15em 0.5em #0005;
  }

  .standings {
    margin-top: 0.35em;
  }

  /* Only the score moves, so that the buttons are where a quick finger expects them. */
  .own .points {
    animation: arrive 0.45s cubic-bezier(0.2, 1.5, 0.5, 1);
  }

  dl {
    display: flex;
    flex-basis: 100%;
    justify-content: space-between;
    gap: 0.6em;
    margin: 0.3em 0 0;
    padding-top: 0.3em;
    border-top: 1px solid var(--_line);
  }

  dl div {
    display: flex;
    flex: auto;
    flex-direction: column-reverse;
    justify-content: start;
    text-align: center;
    overflow-wrap: normal;
  }

  dd {
    margin: 0;
    font-weight: 700;
  }

  dt,
  .figures,
  .notes {
    margin: 0;
    color: var(--_muted);
    font-size: var(--_small-font);
  }

  .figures {
    flex-basis: 100%;
    text-align: end;
  }

  .notes {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0 1em;
    margin-top: 0.5em;
    color: inherit;
    font-weight: 700;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.45em;
  }

  .button {
    flex: 1 1 6em;
    margin-top: 0.45em;
    border-color: var(--_muted);
    border-radius: var(--_small-radius);
  }

  slot {
    display: block;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.4;
    }
  }

  @media (forced-colors: active) {
    .card {
      outline: 1px solid;
    }
  }
`;
