import { css } from 'lit';

export const gameStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: min(100%, 52em);
  }

  /* A container has no width of its own. This gives it one in a flex row or a dialog, and lets it shrink. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 44em);
  }

  .root {
    container-type: inline-size;
  }

  .base {
    --_gap: clamp(0.3em, 4cqi - 0.45em, 0.75em);
    position: relative;
    isolation: isolate;
    padding: var(--_gap) max(0.3em, var(--_gap));
    border-radius: calc(var(--_radius) * 1.35);
    background: var(--_paper);
    box-shadow: inset 0 0 0 1px var(--_line);
  }

  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
    outline: 0;
  }

  p,
  h2 {
    margin: 0;
  }

  .play {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
  }

  /* Without a heading or a menu, the row takes no room unless the page puts something in its slot. */
  .bare {
    margin-bottom: calc(var(--_gap) * -1);
  }

  .bare ::slotted(*) {
    padding-bottom: var(--_gap);
  }

  .base > yahtzee-celebration {
    z-index: 1;
  }

  .top {
    display: flex;
    align-items: center;
  }

  h2 {
    padding-inline: 0.3em;
    font-size: clamp(1.2em, 5.5cqi, 1.6em);
    font-weight: 700;
  }

  .menu-button {
    display: grid;
    flex: none;
    width: max(24px, 2.75em);
    padding: 0 0.625em;
    min-height: 24px;
    margin-inline-start: auto;
    border-radius: var(--_small-radius);
  }

  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--_gap);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
  }

  .actions .button {
    flex: 1 1 4em;
  }

  .actions .main {
    flex: 3 1 6em;
  }

  .actions span {
    font-size: 0.82em;
  }

  .actions .primary span {
    font-size: 1.15em;
  }

  .pad {
    min-height: max(44px, 2.75em);
  }

  /* The score pad's keys take room, which the buttons give up. */
  .pad + .actions .button {
    min-height: max(24px, 2em);
  }

  .covered {
    /* A game of few boxes is too low to hold a menu. */
    min-height: 24em;
  }

  .covered .game {
    visibility: hidden;
  }

  @container (width < 14.5em) {
    h2 {
      font-size: 1em;
    }
  }

  yahtzee-player-tabs {
    grid-column: 1 / -1;
  }

  /* The dice and the totals stay in view while a long card scrolls. The card is told how much of the screen they cover. */
  .play {
    z-index: 2;
  }

  :is(.long, .dice-at-bottom):not(.over) .play {
    position: sticky;
    margin-block: calc(var(--_gap) * -0.6);
    padding-block: calc(var(--_gap) * 0.6);
    background: var(--_paper);
  }

  .long .game {
    --_covered-above: var(--yahtzee-sticky-offset, 0px);
  }

  /* A low screen has the dice beside the card, or else no room to spare for them. */
  @media (min-height: 29.01em) {
    .long:not(.dice-at-bottom, .over) .play {
      top: var(--yahtzee-sticky-offset, 0);
    }

    .long:not(.dice-at-bottom, .over) .game {
      --_covered-above: calc(var(--yahtzee-sticky-offset, 0px) + var(--_play-height, 0px));
    }
  }

  /* For a thumb: the buttons come last. */
  .dice-at-bottom .play {
    bottom: 0;
    border-radius: 0 0 var(--_radius) var(--_radius);
  }

  .dice-at-bottom .game {
    --_covered-below: var(--_play-height, 20em);
  }

  @container (width <= 38em) {
    .dice-at-bottom .side {
      display: contents;
    }

    .dice-at-bottom :is(yahtzee-player-tabs, .message) {
      order: -1;
    }
  }

  @container (width > 38em) {
    .play {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }

    .actions .button {
      min-height: 3.25em;
    }
  }

  /* A phone on its side has the dice beside the card. */
  @media (max-height: 29em) {
    @container (width > 33em) {
      .base {
        --_gap: 0.35em;
      }

      .covered {
        min-height: 19em;
      }

      .base .game {
        --_covered-below: 0px;
        grid-template: auto 1fr / minmax(17.5em, 2fr) minmax(0, 3fr);
        column-gap: 0.6em;
      }

      .game > * {
        grid-column: 1;
      }

      .game > yahtzee-scorecard {
        grid-area: 1 / 2 / 3;
      }

      .game .play {
        inset: var(--yahtzee-sticky-offset, 0) auto auto;
        grid-row: 2;
        grid-template-columns: minmax(0, 1fr);
        align-self: start;
        row-gap: var(--_gap);
      }

      h2 {
        font-size: 1.2em;
      }

      .actions .button {
        min-height: max(44px, 2.75em);
      }

      .side .message {
        min-height: 4.2em;
        font-size: 0.8em;
      }
    }
  }

  @media (forced-colors: active) {
    .base,
    .tray {
      outline: 1px solid;
      outline-offset: -1px;
    }
  }
`;
