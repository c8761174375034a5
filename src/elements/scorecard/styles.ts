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
    --_row: clamp(var(--_least, 1.875em), 16cqi - 1.5em, 2.125em);
    --_gap: clamp(0.3em, 1.6cqi, 0.6em);
    --_box: clamp(1.9em, 10cqi, 3em);
    --_label: clamp(0.78em, 4cqi, 0.95em);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
  }

  .long {
    --_least: 1.625em;
  }

  .sections {
    display: flex;
    gap: inherit;
  }

  [part='section'] {
    display: flex;
    flex: 5;
    flex-direction: column;
    justify-content: space-between;
    min-width: 0;
    padding: calc(var(--_gap) * 0.6);
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_card);
  }

  .sections .lower {
    flex-grow: 6.4;
  }

  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 0;
    color: inherit;
    font: inherit;
  }

  caption,
  th,
  td {
    padding: 1px;
    font-weight: inherit;
    text-align: start;
  }

  caption span,
  thead span,
  tfoot th span,
  [part='bonus-progress'] {
    display: block;
    padding-inline: var(--_gap);
    color: var(--_muted);
    font-size: calc(var(--_label) * 0.9);
  }

  caption,
  thead span {
    font-weight: 600;
  }

  .sections thead tr > * {
    padding-block: 0;
  }

  .name {
    width: var(--_box);
  }

  .name span {
    height: var(--_name, 0);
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
    padding-inline: calc(var(--_gap) * 0.8);
    border: 1px solid transparent;
    border-radius: var(--_small-radius);
    text-align: start;
    hyphens: auto;
    outline-offset: -0.1em;
  }

  [part~='category'] span {
    font-size: var(--_label);
    line-height: 1;
  }

  /* It keeps its room when empty, so that no label wraps differently from one roll to the next. */
  [part='preview'] {
    flex: none;
    min-width: 1.5em;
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
    font-size: 0.9em;
    font-weight: 700;
    white-space: nowrap;
  }

  [part~='box'] {
    min-height: calc(var(--_row) * 0.95);
    border: 1px solid transparent;
    border-radius: var(--_small-radius);
    background: color-mix(in srgb, var(--_ink) 7%, var(--_card));
  }

  [part~='box-written'] {
    background: var(--_ink);
    color: var(--_paper);
  }

  [part~='total'] {
    border-bottom: 1px dotted var(--_muted);
  }

  tfoot tr:first-child > * {
    padding-top: var(--_gap);
  }

  .grand thead th {
    text-align: center;
  }

  .grand [part~='total'] {
    border-color: transparent;
    border-radius: var(--_small-radius);
    background: var(--_tint);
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

  @media (forced-colors: active) {
    [part~='category'][aria-disabled='true'] {
      border-color: Canvas;
    }
  }
`;
