import { css } from 'lit';

export const dailyStyles = css`
  yahtzee-daily-page {
    display: contents;
  }

  .today {
    display: grid;
    gap: 0.25em;
    padding: 0.6em 0.7em 0.7em;
    text-align: center;
  }

  .page .today-state {
    margin-bottom: 0.25em;
    font-size: 1em;
    font-weight: 700;
    text-wrap: balance;
  }

  .daily-figures {
    display: flex;
    flex-wrap: wrap;
  }

  .daily-figures div {
    flex: 1 1 4em;
    overflow-wrap: break-word;
  }

  .daily-figures div:last-child {
    flex-basis: 6.5em;
    white-space: nowrap;
  }

  .daily-figures dt {
    white-space: normal;
  }

  .calendar {
    padding: 0 0.25em 0.25em;
  }

  .month {
    display: flex;
    align-items: center;
  }

  .month h3 {
    flex: 1;
    margin: 0;
    text-align: center;
  }

  [dir='rtl'] .month-button {
    scale: -1 1;
  }

  .month-button[aria-disabled='true'] {
    opacity: 0.3;
  }

  .page .calendar :is(th, td) {
    padding: 0.12em;
    border: 0;
    text-align: center;
  }

  .day {
    display: grid;
    place-content: center;
    justify-items: center;
    width: 100%;
    height: max(24px, 2.75em);
    border: 2px solid transparent;
    border-radius: min(var(--_small-radius), 0.7em);
    background: var(--_tint);
    line-height: 1.05;
    white-space: nowrap;
  }

  .day:disabled {
    background: none;
    color: var(--_muted);
    cursor: default;
  }

  .day[aria-current] {
    border-color: var(--_ink);
    font-weight: 700;
  }

  .day:focus-visible {
    position: relative;
    outline-offset: 0.05em;
  }

  .day.finished {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .finished .day-number {
    font-size: 0.78em;
  }

  .day-score {
    font-size: 0.9em;
    font-weight: 700;
  }

  .day svg {
    width: 1.05em;
    stroke-width: 3.5;
  }

  @media (forced-colors: active) {
    .day:not([aria-current]) {
      border-width: 1px;
    }

    .day:disabled,
    .month-button[aria-disabled='true'] {
      border-color: Canvas;
      color: GrayText;
      opacity: 1;
    }
  }
`;
