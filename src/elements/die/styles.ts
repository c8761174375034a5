import { css } from 'lit';

export const dieStyles = css`
  :host {
    display: inline-block;
    vertical-align: middle;
  }

  /* The game passes down --_fit, so that a row of dice never outgrows it. */
  .root {
    --_size: var(--_fit, var(--yahtzee-die-size, 3.5em));
    width: var(--_size);
    height: var(--_size);
  }

  button {
    position: relative;
    display: grid;
    grid-template: repeat(3, 1fr) / repeat(3, 1fr);
    place-items: center;
    width: 100%;
    height: 100%;
    padding: 13%;
    direction: ltr;
    border-radius: var(--yahtzee-die-radius, 22%);
    background: var(--yahtzee-die-background, #fffdf6);
    color: var(--yahtzee-pip-color, #1c2b30);
    box-shadow:
      inset 0 -0.2em 0.08em #0003,
      0 0 0 1px #0002,
      0 0.2em 0.35em #0005;
    transition: translate 0.14s;
  }

  [part~='die-held'] {
    translate: 0 -12%;
    background: var(--yahtzee-die-held-background, #ffc94d);
    color: var(--yahtzee-pip-held-color, var(--yahtzee-pip-color, #1c2b30));
  }

  [part='pip'] {
    width: 76%;
    /* In whole pixels where the browser can, or some pips come out oval. */
    width: round(76%, 1px);
    aspect-ratio: 1;
    border-radius: 50%;
    background: currentColor;
  }

  .hint-mark {
    inset: -0.22em;
    border-color: var(--_tray-hint);
  }

  /* A cross, on a ring of its own kind, so that a die to let go is never taken for one to hold. */
  .hint-mark.release {
    border-style: dotted;
  }

  .release svg {
    inset: -14% -14% auto auto;
    stroke-width: 3;
  }

  .numeral {
    grid-area: 1 / 1 / 4 / 4;
    font-size: calc(var(--_size) * 0.48);
    font-weight: 700;
    white-space: nowrap;
  }

  svg {
    position: absolute;
    left: 31%;
    bottom: -22%;
    width: 38%;
    height: 38%;
    border-radius: 50%;
    background: var(--_paper);
    color: var(--_ink);
    box-shadow: 0 1px 0.15em #0008;
  }

  @media (forced-colors: active) {
    button {
      border: 2px solid;
    }

    [part='pip'] {
      forced-color-adjust: none;
      background: ButtonText;
    }

    svg {
      outline: 1px solid;
    }
  }
`;
