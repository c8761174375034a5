import { html, nothing, type TemplateResult } from 'lit';
import { allAt, firstAt, type Screen } from '../shared/feature.js';
import { DIE_PARTS } from '../shared/parts.js';
import { renderStatus } from './status.js';

function renderDice(screen: Screen): TemplateResult {
  const { t, view, store } = screen;
  const { state, pad, rolling, refusals } = view;
  const disabled = !pad && !!refusals.hold;
  // A die that is off asks for nothing, so its press is passed on for the game to say why.
  const explain = (event: MouseEvent, index: number): void => {
    if (disabled) store.dispatch({ type: 'press-die', index, byKey: !event.detail });
  };
  return html`<div class="dice ${state.status} ${state.dice.length === 6 ? 'six' : ''}" role="group" aria-label=${t.text('dice')}>
    ${view.diceOrder.map(
      (index, place) =>
        html`<yahtzee-die
          exportparts=${DIE_PARTS.join()}
          class=${pad?.cursor === index ? 'cursor' : nothing}
          .position=${place + 1}
          .value=${(pad?.faces ?? state.dice)[index]}
          .held=${state.held[index]}
          .rolling=${rolling && !state.held[index]}
          .timed=${true}
          .disabled=${disabled}
          .advice=${firstAt(screen, 'advice')?.dice?.[index]}
          @yahtzee-die-toggle=${() => store.dispatch({ type: 'press-die', index })}
          @click=${(event: MouseEvent) => explain(event, index)}
        ></yahtzee-die>`,
    )}
  </div>`;
}

/** The status, the dice or the result in their place, and what the features lay over them. */
export const renderTray = (screen: Screen): TemplateResult =>
  html`<div part="tray" class="tray" .style=${`--_roll-duration:${screen.options.rollDuration}ms`}>
    ${renderStatus(screen)}${firstAt(screen, 'result') ?? renderDice(screen)}${allAt(screen, 'tray')}
  </div>`;
