import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../celebration/celebration.js';
import { DIE_PARTS, RESULT_PARTS } from '../common/parts.js';
import type { Content } from '../common/templates.js';
import type { Screen } from '../game/screen.js';
import '../result/result-card.js';
import { renderStatus, type StatusState } from './status.js';

type TrayState = StatusState & Pick<Screen, 'commentary' | 'advice' | 'result' | 'controls' | 'share' | 'openPanel'>;

function renderDice({ t, view, advice, controls }: TrayState): TemplateResult {
  const { state, pad, rolling, refusals } = view;
  const disabled = !pad && !!refusals.hold;
  // A die that is off asks for nothing, but somebody at the keyboard may not see why.
  const explain = (event: MouseEvent): void => void (disabled && !event.detail && controls.refuses('hold'));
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
          .advice=${advice?.status === 'ready' ? advice.dice[index] : undefined}
          @yahtzee-die-toggle=${() => controls.pressDie(index)}
        ></yahtzee-die>`,
    )}
  </div>`;
}

function renderResult({ t, result, share, openPanel }: TrayState): Content {
  if (!result) return nothing;
  return html`<yahtzee-result-card
    exportparts=${RESULT_PARTS.join()}
    .t=${t}
    .facts=${result}
    @share=${share}
    @review=${() => openPanel({ page: 'review', opener: 'yahtzee-result-card' })}
  ><slot name="result"></slot></yahtzee-result-card>`;
}

/** The status and the dice, over which the result card comes at the end. */
export function renderTray(state: TrayState): TemplateResult {
  const { celebration } = state.commentary;
  // Keyed, so that each celebration gets a new element and its animation starts afresh.
  const confetti =
    celebration?.size === 'tray' ? keyed(celebration, html`<yahtzee-celebration></yahtzee-celebration>`) : nothing;
  return html`<div part="tray" class="tray" .style=${`--_roll-duration:${state.options.rollDuration}ms`}>
    ${renderStatus(state)}${renderDice(state)}${renderResult(state)}${confetti}
  </div>`;
}
