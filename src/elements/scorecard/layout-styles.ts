import { css } from 'lit';

/** How the card adapts to its width, to the screen's height and to the number of players. */
export const layoutStyles = css`
  /* On the smallest phones every pixel of height counts, if the totals are to stay on screen. */
  @container (width < 20em) {
    th,
    td {
      padding-block: 0;
    }

    .short tbody tr > * {
      padding-block: 1px;
    }

    .short:not(.few, .several, .crowded) {
      --_row: 1.65em;
    }

    .box {
      min-height: 1.6em;
    }

    tfoot tr:first-child > * {
      padding-top: 0.1em;
    }

    .total {
      min-height: 1.2em;
      line-height: 1;
    }

    .section {
      padding-block: 0.1em;
    }
  }

  /* The upper section of a long card is far shorter than the lower, and would be mostly blank at its height. */
  .long .sections {
    align-items: start;
  }

  .pair {
    --_others: table-cell;
    --_name-height: 1.4em;
    --_caption-overlap: -1.1em;
  }

  /* Two cards fit on a phone with narrower boxes, and with the names in place of the sections' captions. */
  @container (width < 24em) {
    .pair {
      --_box: clamp(1.7em, 8.6cqi, 2.2em);
      --_box-font: clamp(0.74em, 3.8cqi, 0.85em);
      --_label: clamp(0.74em, 3.8cqi, 0.9em);
      --_gap: 0.25em;
    }

    .pair .sections .total {
      font-size: calc(var(--_box-font) * 0.9);
    }

    .pair caption {
      opacity: 0;
    }

    .pair .sections .lower {
      flex-grow: 5.6;
    }

    .pair .category {
      padding-inline: 0.15em;
    }

    .pair .preview {
      min-width: 1.35em;
    }
  }

  @media (max-height: 29em) {
    .sheet {
      --_row: 1.5em;
      --_gap: 0.35em;
      --_label: clamp(0.78em, 4cqi, 0.85em);
    }
  }

  @container (width > 29em) {
    .few {
      --_others: table-cell;
      --_name-height: 1.4em;
      --_caption-overlap: -1.1em;
      --_box: max(2.6em, 8.5cqi);
    }
  }

  @container (width > 41em) {
    .several {
      --_others: table-cell;
      --_name-height: 1.4em;
      --_caption-overlap: -1.1em;
      --_box: 2.9em;
    }
  }
`;
