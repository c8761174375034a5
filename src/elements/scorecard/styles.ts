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
    --_row: clamp(1.7em, 14cqi - 0.9em, 2.125em);
    --_gap: clamp(0.25em, 1.5cqi, 0.6em);
    --_box: clamp(1.8em, 9.5cqi, 3em);
    /* Around each button and box. */
    --_space: 1px;
    --_key: color-mix(in srgb, var(--_ink) 6%, var(--_card));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
  }

  .sections {
    display: grid;
    grid-auto-columns: minmax(0, 1.16fr);
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
  }

  .section {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    padding: calc(var(--_gap) * 0.5);
    border: 1px solid var(--_line);
    border-radius: calc(var(--_small-radius) * 1.35);
    background: var(--_card);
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
    padding: 0;
    font-weight: inherit;
    text-align: start;
  }

  tbody tr > * {
    padding: var(--_space);
  }

  thead th {
    font-weight: 700;
    text-align: center;
  }

  .name {
    width: max(var(--_box), var(--_digits) * var(--_label) * 0.72 + 2px);
  }

  .name .mark {
    margin: 1px auto;
    font-size: var(--_small-font);
  }

  .caption,
  .bonus-progress {
    display: block;
    padding-inline: calc(var(--_gap) * 0.7);
    color: var(--_muted);
    font-size: var(--_small-font);
  }

  /* A name, with its picture and what the dice would score on a line under it. */
  .category,
  .row-head {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    width: 100%;
    min-height: max(24px, var(--_row));
    padding-inline: calc(var(--_gap) * 0.8);
    border-radius: var(--_small-radius);
    text-align: start;
    outline-offset: -0.1em;
  }

  .category {
    background: var(--_key);
  }

  .label,
  .preview {
    font-size: var(--_label);
    line-height: 0.95;
  }

  .label {
    flex-basis: 100%;
  }

  .picture {
    max-width: calc(100% - 1.5em);
    height: calc(var(--_row) * 0.36);
    margin-top: 1px;
    fill: currentColor;
    fill-rule: evenodd;
    stroke: none;
    color: var(--_accent);
  }

  /* One die is shown larger, before its name. */
  :is(.category, .row-head):has(.face) {
    padding-inline-start: calc(var(--_row) * 0.6 + var(--_gap) * 1.5);
  }

  .label:has(+ .face) {
    flex-basis: auto;
  }

  .face {
    position: absolute;
    inset-inline-start: calc(var(--_gap) * 0.8);
    height: calc(var(--_row) * 0.6);
    margin: 0;
  }

  /* It keeps its room when empty, so that nothing wraps differently from one roll to the next. */
  .preview {
    min-width: 1.4em;
    min-height: 0.95em;
    margin-inline-start: auto;
    text-align: end;
    white-space: nowrap;
  }

  .scores {
    background: var(--_tint);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--_accent) 55%, var(--_card));
  }

  .scores .preview {
    font-weight: 700;
  }

  .zero .preview,
  .written,
  .locked {
    color: var(--_muted);
  }

  .written,
  .locked {
    background: none;
  }

  :is(.zero, .written, .locked) .picture {
    color: inherit;
    opacity: 0.45;
  }

  .locked {
    text-decoration: line-through;
  }

  .box,
  .total {
    display: grid;
    place-items: center;
    min-height: 1.2em;
    font-size: var(--_label);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    white-space: nowrap;
  }

  .box {
    min-height: calc(var(--_row) * 0.95);
    border: 1px solid transparent;
    border-radius: var(--_small-radius);
    background: var(--_key);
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

  tfoot tr:first-child > * {
    padding-top: calc(var(--_gap) * 0.5);
  }

  .bonus-progress {
    display: grid;
    gap: 0.1em 0.4em;
    padding-block: 0.15em 0.3em;
  }

  .bonus-progress::after {
    content: '';
    height: 0.5em;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--_accent) var(--_earned), color-mix(in srgb, var(--_line) 55%, var(--_card)) 0);
  }

  [dir='rtl'] .bonus-progress::after {
    scale: -1 1;
  }

  .grand .total {
    margin-inline: 0.15em;
    border-radius: var(--_small-radius);
    background: var(--_tint);
  }

  @media (hover: hover) {
    .on:hover .category {
      box-shadow: inset 0 0 0 1px var(--_ink);
    }
  }

  @media (forced-colors: active) {
    .category[aria-disabled='false']:not(:focus-visible) {
      outline: 1px dashed;
    }

    .picture {
      color: inherit;
    }

    .bonus-progress::after {
      forced-color-adjust: none;
      background: linear-gradient(90deg, Highlight var(--_earned), Canvas 0);
      outline: 1px solid CanvasText;
    }
  }
`;
