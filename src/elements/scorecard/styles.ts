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
    --_row: clamp(1.5em, 16cqi - 1.5em, 2.125em);
    --_gap: clamp(0.3em, 1.6cqi, 0.6em);
    --_box: clamp(1.95em, 10cqi, 3em);
    --_box-font: clamp(0.82em, 3cqi, 0.95em);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
  }

  .sections {
    display: flex;
    gap: inherit;
  }

  .section {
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
  .grand thead span,
  tfoot th span,
  .bonus-progress {
    display: block;
    padding-inline: var(--_gap);
    color: var(--_muted);
    font-size: calc(var(--_label) * 0.82 / 0.9);
  }

  caption,
  .grand thead span {
    font-weight: 700;
  }

  .sections thead tr > * {
    padding-block: 0;
  }

  .name {
    width: max(var(--_box), var(--_digits) * var(--_box-font) * 0.88 - 0.31em);
  }

  .head {
    display: flex;
    align-items: end;
    justify-content: center;
    height: var(--_name-height, 0);
    overflow: hidden;
    color: var(--_muted);
    font-size: calc(var(--_label) * 0.82 / 0.9);
    font-weight: 700;
  }

  .head > * {
    max-height: 100%;
  }

  .head .face {
    width: 1.4em;
    height: 1.4em;
  }

  .viewed .head {
    color: var(--_ink);
    font-weight: 700;
  }

  /* Side by side, the names share a line with the section's. */
  caption {
    margin-bottom: var(--_caption-overlap, 0);
  }

  .other {
    display: var(--_others, none);
  }

  .category {
    position: relative;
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

  .category span {
    font-size: var(--_label);
    line-height: 1;
  }

  /* It keeps its room when empty, so that no label wraps differently from one roll to the next. */
  .preview {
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

  .scores .preview {
    font-weight: 700;
  }

  .zero .preview,
  .written,
  .locked {
    color: var(--_muted);
  }

  .locked {
    text-decoration: line-through;
  }

  .box,
  .total {
    display: grid;
    place-items: center;
    min-height: 1.3em;
    font-size: var(--_box-font);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    white-space: nowrap;
  }

  .box {
    min-height: calc(var(--_row) * 0.95);
    border: 1px solid transparent;
    border-radius: var(--_small-radius);
    background: color-mix(in srgb, var(--_ink) 7%, var(--_card));
  }

  .box.filled {
    background: var(--_ink);
    color: var(--_on-ink);
  }

  .other .box.filled {
    background: var(--_line);
    color: inherit;
  }

  .box.newest {
    box-shadow:
      0 0 0 1px var(--_card),
      0 0 0 0.19em var(--_accent);
  }

  /* The server wrote it. */
  .box[title] {
    font-style: italic;
    text-decoration: underline dotted;
  }

  .on {
    cursor: pointer;
  }

  /* A dash says that a total is meant to wait until its section is full. */
  .total:empty::before {
    content: '';
    width: 0.7em;
    border-top: 2px solid;
    opacity: 0.35;
  }

  .flying-points {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1;
    padding: 0.2em 0.45em;
    border-radius: var(--_small-radius);
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow: 0 0.15em 0.5em #0006;
    font-weight: 700;
    white-space: nowrap;
    pointer-events: none;
  }

  tfoot tr:first-child > * {
    padding-top: var(--_gap);
  }

  .grand thead th {
    text-align: center;
  }

  .grand .total {
    border-color: transparent;
    border-radius: var(--_small-radius);
    background: var(--_tint);
  }

  .grand .short-name {
    font-size: var(--_label);
  }

  @media (hover: hover) {
    .on:hover .category {
      border-color: var(--_ink);
    }
  }

  @container (width < 14.5em) {
    .sections {
      display: grid;
    }
  }

  @media (forced-colors: active) {
    .category[aria-disabled='true'] {
      border-color: Canvas;
    }
  }
`;
