import { css } from 'lit';

export const trayStyles = css`
  .tray {
    --_focus: var(--yahtzee-tray-color, #fff);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    padding: var(--_gap) var(--_gap) calc(var(--_gap) * 1.5);
    border-radius: var(--_radius);
    background: var(--yahtzee-tray-background, oklch(from var(--_accent) 0.36 calc(c * 0.7) h));
    color: var(--_focus);
    box-shadow: inset 0 0.15em 0.7em #0006;
    overflow: clip;
  }

  .status p {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    gap: 0 0.6em;
    padding-inline: 0.2em;
  }

  .standing {
    font-weight: 800;
  }

  /* Several winners with long names. */
  .result {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }

  .fixed {
    flex: none;
    max-width: 70%;
  }

  .rolls-left {
    font-size: 0.875em;
    font-weight: 600;
  }

  .small {
    font-size: clamp(0.72em, 3.5cqi, 0.85em);
    text-align: end;
  }

  .dice {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.8em 2%;
    padding-top: calc(var(--_gap) * 1.5);
  }

  /* Six dice go four and two, not five and one. */
  .dice:has(> :nth-child(6):last-child) {
    column-gap: 7%;
  }

  yahtzee-die {
    --_fit: min(var(--yahtzee-die-size, max(44px, 4.25em)), max(44px, 18cqi));
  }

  /* Confetti: three sheets of dots that swell and fade. */
  .confetti {
    position: absolute;
    inset: 0;
    opacity: 0;
    pointer-events: none;
    background:
      radial-gradient(circle, #ffc94d 0.15em, #0000 0) 50% / 3.1em 2.3em,
      radial-gradient(circle, #ff8fc7 0.15em, #0000 0) 50% / 4.3em 2.9em,
      radial-gradient(circle, #5cdcc3 0.15em, #0000 0) 50% / 2.6em 3.7em;
    animation: burst 1.3s ease-out;
  }

  @keyframes burst {
    0% {
      scale: 0.1;
    }
    50% {
      opacity: 1;
    }
    to {
      scale: 2;
      rotate: 30deg;
    }
  }

  [rolling] {
    animation: tumble var(--_roll-duration) ease-out;
  }

  [rolling]:nth-child(even) {
    --_spin: -1turn;
  }

  @keyframes tumble {
    0% {
      rotate: var(--_spin, 1turn);
    }
    25% {
      translate: 0 -25%;
      scale: 0.8;
    }
    50% {
      translate: 0;
    }
    75% {
      translate: 0 -10%;
    }
  }

  /* The die that the score pad's next face goes to. */
  .cursor {
    outline: 0.15em solid;
    outline-offset: 0.12em;
    border-radius: var(--yahtzee-die-radius, 22%);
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
