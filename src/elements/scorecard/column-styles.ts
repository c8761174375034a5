import { css } from 'lit';

export const columnStyles = css`
  /* A box is a fingertip wide, with a gap to the next. For that, a phone has one section under the other. */
  .sheet.columns {
    --_box: max(50px, 18cqi);
    --_row: 2.5em;
    --_space: 3px;
  }

  .sheet.broad {
    --_box: 16cqi;
  }

  .columns .sections {
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: row;
  }

  .columns .sections thead th {
    width: var(--_box);
  }

  .columns thead {
    font-size: var(--_label);
    line-height: 1.6;
  }

  .columns .category {
    display: grid;
    grid-template: 1fr / minmax(0, 1fr);
    padding: 0;
  }

  .columns .category span {
    grid-area: 1 / 1;
    margin: 0;
    text-align: center;
  }

  .columns .category .box {
    align-self: stretch;
    min-height: 0;
  }

  /* An offer must not pass for a written box, whatever colours a theme gives the two. */
  .columns :is(.scores, .zero) .box {
    opacity: 0;
  }

  .columns .locked {
    opacity: 0.4;
  }

  .columns .bonus-progress {
    grid-template-columns: auto 1fr 4.5em;
    align-items: center;
    text-align: end;
  }

  .columns .bonus-progress::after {
    grid-area: 1 / 2;
  }

  @container (width > 40em) {
    .columns:not(.broad) {
      --_box: max(50px, 8.5cqi);
    }

    .columns:not(.broad) .sections {
      grid-auto-flow: column;
    }
  }
`;
