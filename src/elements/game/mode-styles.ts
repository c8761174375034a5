import { css } from 'lit';

export const modeStyles = css`
  :host {
    display: block;
  }

  .modes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }

  button {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    justify-items: center;
    min-width: 3em;
    min-height: 24px;
    padding: 0.15em 0.25em;
    border: 1px solid var(--_line);
    border-radius: var(--_small-radius);
    background: var(--_card);
    color: var(--_ink);
    font-weight: 700;
    line-height: 1.1;
  }

  [aria-current='true'] {
    border-color: var(--_ink);
    background: var(--_tint);
  }

  svg {
    width: 1.55em;
    height: 1.55em;
    stroke-width: 1.8;
  }

  .label {
    /* The small size, from within the message's. */
    font-size: calc(1em * 0.82 / 0.9);
  }

  /* Under a line of text on a phone there is room only for the words. */
  @container (width <= 38em) {
    :host(.compact) svg {
      display: none;
    }

    :host(.compact) button {
      grid-auto-flow: column;
      align-items: center;
      column-gap: 0.2em;
    }

    :host(.compact) .label + * {
      position: static;
    }
  }

  /* Beside the card, a fifth button needs a phone's type size. Where even that is too wide, it has company in its row. */
  @container (width > 38em) {
    .modes:has(> :nth-child(5)) {
      font-size: clamp(0.86em, 1.76cqi, 1em);
    }
  }

  @container (38em < width < 43.5em) {
    .modes:has(> :nth-child(5)) button {
      flex-basis: 28%;
    }
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--_ink);
    }
  }

  @media (forced-colors: active) {
    [aria-current='true'] {
      border: 2px solid Highlight;
    }
  }
`;
