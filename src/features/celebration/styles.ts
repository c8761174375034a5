import { css } from 'lit';

export const celebrationStyles = css`
  :host,
  .stage {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }

  /* It shows only while it is animated, so under reduced motion it never does. */
  .stage {
    container-type: size;
    display: grid;
    place-items: center;
    overflow: clip;
    visibility: hidden;
    animation: show 1.5s ease-out;
  }

  /* The board shows through, since a tap still reaches it. */
  .grand::before {
    content: '';
    position: absolute;
    inset: 0;
    background:
      radial-gradient(circle, #0000, var(--_tray) 75%),
      repeating-conic-gradient(#fff2 0 10deg, #0000 0 20deg),
      var(--_tray);
    opacity: 0.8;
  }

  .grand {
    color: var(--_on-tray);
    animation-duration: 1.7s;
  }

  .stage > * {
    position: relative;
    grid-area: 1 / 1;
  }

  b {
    padding-inline: 0.3em;
    font-size: min(15cqi, 22cqb);
    font-weight: 900;
    line-height: 1;
    text-align: center;
    text-shadow: 0 0 0.3em var(--_tray), 0 0 0.15em var(--_tray);
    rotate: -6deg;
    animation: land 0.6s cubic-bezier(0.2, 1.6, 0.4, 1);
  }

  i {
    width: 0.5em;
    height: 0.8em;
    border-radius: 0.12em;
    animation: fly 1.7s cubic-bezier(0.1, 0.8, 0.3, 1);
  }

  i:nth-child(3n) {
    height: 0.5em;
    border-radius: 50%;
  }

  @keyframes show {
    0%,
    to {
      visibility: visible;
      opacity: 0;
    }
    8%,
    70% {
      opacity: 1;
    }
  }

  @keyframes land {
    from {
      scale: 0.2;
      rotate: -30deg;
    }
  }

  @keyframes fly {
    to {
      translate: calc(cos(var(--_angle)) * var(--_reach) * 55cqi) calc(sin(var(--_angle)) * var(--_reach) * 55cqb);
      rotate: calc(var(--_reach) * 3turn);
    }
  }

  @media (forced-colors: active) {
    .grand::before {
      background: Canvas;
    }
  }
`;
