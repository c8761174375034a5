import { css } from 'lit';

/** How the card adapts to its width, to the screen's height, to its length and to the number of players. */
export const layoutStyles = css`
  .tight {
    --_row: clamp(1.6em, 8.6cqi, 1.9em);
  }

  /* The upper section of a long card is far shorter than the lower, and would be mostly blank at its height. */
  .long .sections {
    align-items: start;
  }

  /* The game says how much of the screen its dice cover, if the card is one that scrolls under them. */
  .sections thead {
    position: sticky;
    top: var(--_covered-above);
    z-index: 1;
    background: var(--_card);
  }

  .category,
  .bonus-progress {
    scroll-margin-block: calc(var(--_covered-above) + 2em) var(--_covered-below, 0);
  }

  .few {
    --_box: min(3.2cqi + 1em, 3em);
    --_label: var(--_small-font);
  }

  /* Where the other players' boxes don't fit beside one's own, their buttons bring up their cards. */
  .other {
    display: none;
  }

  @container (width >= 18em) {
    .for-2 .other {
      display: table-cell;
    }
  }

  @container (width > 28em) {
    .for-3 .other {
      display: table-cell;
    }
  }

  @container (width > 36em) {
    .for-4 .other {
      display: table-cell;
    }

    /* There is room for a name and its picture on one line. */
    :is(.for-1, .for-2) .category .label {
      flex: 1;
    }

    :is(.for-1, .for-2) .category .picture:not(.face) {
      height: 1.1em;
      margin: 0 0.3em;
    }
  }

  /* On the smallest phones every pixel of height counts, if the totals are to stay on screen. */
  @container (width < 20em) {
    .tight {
      --_space: 0.5px;
    }

    /* Not every name has room for its points beside it, so all have them underneath. */
    .for-2 .category .label {
      flex-basis: 100%;
    }
  }

  @container (width < 17.5em) {
    .sheet {
      --_box: 1.55em;
      --_label: var(--_small-font);
    }

    .category .label {
      flex-basis: 100%;
    }
  }

  @container (width < 14.5em) {
    .sections {
      grid-auto-flow: row;
    }
  }

  @media (max-height: 29em) {
    .sheet {
      --_row: 1.7em;
      --_gap: 0.35em;
    }

    .tight {
      --_row: 1.5em;
    }
  }
`;
