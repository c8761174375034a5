import { css } from 'lit';

/** What the card needs only with several players: a tighter fit for a crowd, and cards side by side where there is room. */
export default css`
  .sheet:has(.name:nth-child(6)) {
    --_least: 1.5em;
  }

  /* Side by side, the names share a line with the section's. */
  caption {
    margin-bottom: var(--_lift, 0);
  }

  .name {
    text-align: center;
  }

  .name span {
    padding: 0;
  }

  .name.viewed span {
    color: var(--_ink);
  }

  .grand bdi {
    font-size: var(--_label);
  }

  .other [part~='box-written'] {
    background: var(--_line);
    color: inherit;
  }

  @container (width > 29em) {
    .sheet:not(:has(.name:nth-child(4))) {
      --_others: table-cell;
      --_name: auto;
      --_lift: -1.1em;
      --_box: max(2.6em, 8.5cqi);
    }
  }

  @container (width > 41em) {
    .sheet:has(.name:nth-child(4)):not(:has(.name:nth-child(6))) {
      --_others: table-cell;
      --_name: auto;
      --_lift: -1.1em;
      --_box: 2.7em;
    }
  }
`;
