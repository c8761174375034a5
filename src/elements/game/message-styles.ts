import { css } from 'lit';

export const messageStyles = css`
  .message {
    display: grid;
    align-content: center;
    min-height: 3.45em;
    margin-block: calc(var(--_gap) * -0.4);
    grid-template-columns: minmax(0, 1fr);
    color: var(--_muted);
    font-size: clamp(0.78em, 3.86cqi, 0.9em);
    line-height: 1.15;
    text-align: center;
  }

  .latest {
    color: var(--_ink);
    font-weight: 700;
  }

  .celebrating {
    font-size: 1.12em;
    font-weight: 700;
    line-height: 1;
  }

  /* Three lines at most, however many computers have moved and however long their names are. */
  .message p {
    max-height: 3.45em;
    overflow: clip;
    overflow-clip-margin: 0.15em;
  }

  /* Only a list of moves scrolls, since a browser makes a tab stop of anything that does. */
  .message p[tabindex] {
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  yahtzee-mode-buttons.compact {
    margin-top: 0.2em;
  }

  .roomy {
    min-height: 5.75em;
  }

  .message .button {
    justify-self: center;
    min-height: max(24px, 1.9em);
    margin-top: 0.15em;
    padding-inline: 0.9em;
    border-color: var(--_muted);
  }

  .gives-way {
    display: none;
  }

  @container (width <= 38em) {
    /* Four lines, as a wide font needs, in the room of three. */
    .gives-way + p:empty + yahtzee-hint {
      margin-block: -0.35em;
      line-height: 1.03;
    }
  }

  @container (width > 38em) {
    .message {
      min-height: 5.75em;
    }
  }
`;
