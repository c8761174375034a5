import { css } from 'lit';

export const trayStyles = css`
  .tray {
    --_focus: var(--_on-tray);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: auto 1fr;
    padding: calc(var(--_gap) * 0.7) var(--_gap) calc(var(--_gap) * 1.4);
    border-radius: var(--_radius);
    background: var(--_tray);
    color: var(--_focus);
    box-shadow: inset 0 0.15em 0.7em #0006;
    overflow: clip;
  }

  .status p {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    gap: 0 0.45em;
    padding-inline: 0.2em;
  }

  /* Centred, so that the row is as high without the score as with it. */
  .status p:first-child {
    align-items: center;
  }

  .standing {
    flex-grow: 9999;
    font-weight: 700;
  }

  /* A sentence that fits leaves the stand-in no width. One that doesn't wraps out of sight. */
  .turn {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    height: 1.25em;
    overflow: hidden;
    white-space: nowrap;
  }

  .stand-in {
    flex: 1 0 0;
    height: 100%;
    overflow: hidden;
  }

  .fixed {
    flex: none;
    max-width: 70%;
  }

  .score {
    flex: none;
    margin-inline-end: auto;
    padding: 0.05em 0.5em;
    border-radius: 1em;
    box-shadow: inset 0 0 0 1px;
    font-size: var(--_small-font);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }

  .score:empty {
    display: none;
  }

  .to-beat {
    font-weight: 700;
  }

  .rolls-left {
    font-size: var(--_label);
    font-weight: 700;
  }

  #saved-rolls {
    justify-content: end;
  }

  .small {
    font-size: var(--_small-font);
    text-align: end;
  }

  .dice {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.8em 2%;
    align-self: end;
    padding-top: calc(var(--_gap) * 1.3);
  }

  /* Before the first roll they lie as if they had just been tipped out of the box. */
  .ready yahtzee-die {
    rotate: -7deg;
    /* Just enough to keep its corners within its own place. */
    scale: 0.8973;
  }

  .ready yahtzee-die:nth-child(even) {
    rotate: 7deg;
  }

  /* Six dice stay in one row, and give up their gaps before they would be smaller than a fingertip. */
  .six {
    --_share: 15cqi;
    column-gap: clamp(0px, (100% - 265px) / 5, 1.9%);
  }

  /* Without room for that they go four and two, not five and one. */
  @container (width < 286px) {
    .six {
      column-gap: 7%;
    }
  }

  yahtzee-die {
    --_fit: min(var(--yahtzee-die-size, max(44px, 4.25em)), max(44px, var(--_share, 18cqi)));
  }

  /* The die that the score pad's next face goes to. */
  .cursor {
    outline: 0.15em solid;
    outline-offset: 0.12em;
    border-radius: var(--yahtzee-die-radius, 22%);
  }

  @container (width < 21em) {
    .turn .standing {
      font-size: var(--_label);
    }
  }

  @container (width < 18.5em) {
    .status {
      --_label: var(--_small-font);
    }

    .score {
      padding-inline: 0.25em;
    }
  }

  @container (width < 14.5em) {
    .status p {
      flex-wrap: wrap;
    }

    .fixed {
      max-width: 100%;
    }
  }
`;
