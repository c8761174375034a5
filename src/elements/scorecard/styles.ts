import { css } from 'lit';

export const scorecardStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
  }

  /* A container has no width of its own. This gives it one in a flex row or a dialog, and lets it shrink. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 30em);
  }

  .root {
    position: relative;
    container-type: inline-size;
  }

  .sheet {
    --_row: 1.875em;
    --_gap: 0.3em;
    --_box: 1.9em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
  }

  .long,
  .crowd {
    --_row: 1.625em;
  }

  .long.crowd {
    --_row: 1.5em;
  }

  .sections {
    display: flex;
    gap: inherit;
  }

  [part='section'] {
    display: flex;
    flex: 5 1 0;
    flex-direction: column;
    justify-content: space-between;
    min-width: 0;
    padding: calc(var(--_gap) * 0.6);
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_card);
  }

  .sections .lower {
    flex-grow: 6;
  }

  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 0;
    color: inherit;
    font: inherit;
  }

  th,
  td {
    padding: 1px;
    font-weight: inherit;
    text-align: start;
  }

  thead span,
  tfoot th span,
  [part='bonus-progress'] {
    display: block;
    padding-inline: 0.4em;
    color: var(--_muted);
    font-size: 0.72em;
  }

  thead span {
    font-weight: 600;
  }

  .name {
    width: var(--_box);
    text-align: center;
  }

  .name span {
    height: var(--_name, 0);
    padding: 0;
  }

  .other {
    display: var(--_others, none);
  }

  [part~='category'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: max(24px, var(--_row));
    padding-inline: 0.25em;
    border: 1px solid transparent;
    border-radius: var(--_small-radius);
    text-align: start;
    hyphens: auto;
    outline-offset: -0.1em;
  }

  [part~='category'] span {
    font-size: var(--_label, 0.78em);
    line-height: 1;
  }

  /* It keeps its room when empty, so that no label wraps differently from one roll to the next. */
  [part='preview'] {
    flex: none;
    min-width: 1.35em;
    text-align: end;
  }

  .scores,
  .zero {
    border-color: var(--_line);
  }

  .scores {
    border-color: color-mix(in srgb, var(--_accent) 55%, var(--_card));
    background: var(--_tint);
  }

  .scores [part='preview'] {
    font-weight: 800;
  }

  .zero [part='preview'],
  .written,
  .locked {
    color: var(--_muted);
  }

  .locked {
    text-decoration: line-through;
  }

  [part~='box'],
  [part~='total'] {
    display: grid;
    place-items: center;
    min-height: 1.3em;
    font-size: var(--_figure, 0.875em);
    font-weight: 700;
    white-space: nowrap;
  }

  [part~='box'] {
    min-height: calc(var(--_row) * 0.95);
    border: 1px solid transparent;
    border-radius: var(--_small-radius);
    background: color-mix(in srgb, var(--_ink) 7%, var(--_card));
  }

  .viewed [part~='box']:not(:empty) {
    background: var(--_ink);
    color: var(--_paper);
  }

  [part~='total'] {
    border-bottom: 1px dotted var(--_muted);
    margin-inline: 0.15em;
  }

  tfoot tr:first-child > * {
    padding-top: var(--_gap);
  }

  [part='bonus-progress'] {
    padding-block: 0.3em 0.5em;
  }

  .grand {
    padding-inline: 0.6em;
  }

  .grand thead th {
    text-align: center;
  }

  .grand thead span {
    padding: 0;
  }

  .grand bdi {
    font-size: var(--_label, 0.78em);
  }

  .grand [part~='total'] {
    border: 0;
    border-radius: var(--_small-radius);
    background: var(--_tint);
    min-height: 1.6em;
  }

  @media (hover: hover) {
    [aria-disabled='false']:hover {
      border-color: var(--_ink);
    }
  }

  @container (width < 14.5em) {
    .sections {
      display: grid;
    }
  }

  @container (width > 21em) {
    .root .sheet {
      --_row: 2em;
      --_label: 0.85em;
      --_box: 2.1em;
    }

    
  }

  @container (width > 29em) {
    .root .sheet {
      --_row: 2.125em;
      --_gap: 0.6em;
      --_label: 0.95em;
      --_figure: 0.95em;
      --_box: 3em;
    }

    [part~='category'] {
      padding-inline: 0.5em;
    }

    thead span,
    tfoot th span,
    [part='bonus-progress'] {
      padding-inline: 0.75em;
      font-size: 0.82em;
    }

    .sections .lower {
      flex-grow: 5;
    }

    .root .pair {
      --_others: table-cell;
      --_name: auto;
      --_box: 2.6em;
    }
  }

  @container (width > 41em) {
    .root .group {
      --_others: table-cell;
      --_name: auto;
      --_box: 2.6em;
    }

    .root .pair {
      --_box: 4.2em;
    }
  }

  @media (forced-colors: active) {
    [part~='category'][aria-disabled='true'] {
      border-color: Canvas;
    }
  }
`;
