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
    padding: 11% 14% 17%;
    direction: ltr;
    border-radius: var(--yahtzee-die-radius, 22%);
    background: var(--yahtzee-die-background, #fffdf6);
    color: var(--yahtzee-pip-color, #1c2b30);
    /* Light on the top edge, the side that faces the player, and the shadow on the table. */
    box-shadow:
      inset 0 0.12em 0.1em #fffa,
      inset 0 -0.24em 0.05em #0003,
      inset 0 -0.3em 0.7em #0002,
      0 0 0 1px #0002,
      0.05em 0.25em 0.3em #0006;
    transition: translate 0.14s;
  }

  [part~='die-held'] {
    translate: 0 -12%;
    background: var(--yahtzee-die-held-background, var(--_held, #ffc94d));
    color: var(--yahtzee-pip-held-color, var(--yahtzee-pip-color, #1c2b30));
  }

  [part='pip'] {
    width: 76%;
    /* In whole pixels where the browser can, or some pips come out oval. */
    width: round(76%, 1px);
    aspect-ratio: 1;
    border-radius: 50%;
    background: currentColor;
    box-shadow: inset 0 -0.08em 0.1em #fff5;
  }

  .rolling {
    animation: tumble var(--_roll-duration, 0.7s) linear infinite;
  }

  /* The game knows when its roll ends, so there the die is thrown once. */
  .timed {
    animation-iteration-count: 1;
  }

  :host(:nth-child(even)) {
    --_spin: -1;
  }

  /* A throw and two bounces, with a last rock over the edge. */
  @keyframes tumble {
    0% {
      rotate: calc(var(--_spin, 1) * -450deg);
      animation-timing-function: ease-out;
    }
    20% {
      translate: 0 -30%;
      scale: 0.84;
      animation-timing-function: ease-in;
    }
    42% {
      translate: 0;
      scale: 0.9 0.8;
      rotate: calc(var(--_spin, 1) * -140deg);
    }
    58% {
      translate: 0 -14%;
    }
    76% {
      translate: 0;
      scale: 0.94;
      rotate: calc(var(--_spin, 1) * 12deg);
    }
    90% {
      rotate: calc(var(--_spin, 1) * -3deg);
    }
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
