import { html, nothing, type TemplateResult } from 'lit';
import { allAt, firstAt, type Screen } from '../shared/feature.js';
import { DIE_PARTS } from '../shared/parts.js';
import { renderStatus } from './status.js';

function renderDice(screen: Screen): TemplateResult {
  const { t, view, store } = screen;
  const { state, pad, rolling, refusals } = view;
  const disabled = !pad && !!refusals.hold;
  // A die that is off asks for nothing, but somebody at the keyboard may not see why.
  const explain = (event: MouseEvent): void => {
    if (disabled && !event.detail) store.dispatch({ type: 'press-die', index: 0, byKey: true });
  };
  return html`<div class="dice ${state.status} ${state.dice.length === 6 ? 'six' : ''}" role="group" aria-label=${t.text('dice')} @click=${explain}>
    ${view.diceOrder.map(
      (index, place) =>
        html`<yahtzee-die
          exportparts=${DIE_PARTS.join()}
          class=${pad?.cursor === index ? 'cursor' : nothing}
          .position=${place + 1}
          .value=${(pad?.faces ?? state.dice)[index]}
          .held=${state.held[index]}
          .rolling=${rolling && !state.held[index]}
          .disabled=${disabled}
          .advice=${firstAt(screen, 'advice')?.dice?.[index]}
          @yahtzee-die-toggle=${() => store.dispatch({ type: 'press-die', index })}
        ></yahtzee-die>`,
    )}
  </div>`;
}

/** The status and the dice, and what the features lay over them. */
export const renderTray = (screen: Screen): TemplateResult =>
  html`<div part="tray" class="tray" .style=${`--_roll-duration:${screen.options.rollDuration}ms`}>
    ${renderStatus(screen)}${renderDice(screen)}${allAt(screen, 'tray')}
  </div>`;
