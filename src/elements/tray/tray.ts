import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { DIE_PARTS } from '../common/parts.js';
import { span, type Content } from '../common/templates.js';
import type { Screen } from '../game/screen.js';
import { roundWords, standing } from '../message/sentences.js';

type TrayState = Pick<Screen, 't' | 'page' | 'game' | 'facts' | 'view' | 'commentary' | 'advice' | 'controls'>;

function renderStatus({ t, game, facts, view }: TrayState): TemplateResult {
  const { rules, players, state } = view;
  const over = state.status === 'over';
  const rollsLeft = over || view.pad ? '' : t.text('rollsLeft', { count: state.rollsLeft });
  const rulesName = t.text(`rules:${rules.id}`);
  const marks = game.practice ? [t.text('practice')] : facts.assisted ? [t.text('assisted')] : [];
  const row = (start: string, end: string[]): TemplateResult =>
    html`<p class="small">${span(start, 'fixed')} ${span(end.join(' · '))}</p>`;
  const dailyRow = (date: string): Content => row(`${t.text('daily')} · ${t.date(date)}`, marks);

  return html`<div part="status" class="status">
    <p>
      ${span(standing(t, players, state), over ? 'standing result' : 'standing one-line')}
      <span id="rolls-left" class="fixed rolls-left" .textContent=${rollsLeft}></span>
    </p>
    ${row(roundWords(t, rules, state), facts.dailyDate ? [rulesName] : [rulesName, ...marks])}
    ${facts.dailyDate ? dailyRow(facts.dailyDate) : nothing}
  </div>`;
}

function renderDice({ t, view, advice, controls }: TrayState): TemplateResult {
  const { state, pad, rolling, refusals } = view;
  const disabled = !pad && !!refusals.hold;
  // A die that is off asks for nothing, but somebody at the keyboard may not see why.
  const explain = (event: MouseEvent): void => void (disabled && !event.detail && controls.refuses('hold'));
  return html`<div class="dice" role="group" aria-label=${t.text('dice')} @click=${explain}>
    ${(pad?.faces ?? state.dice).map(
      (face, index) =>
        html`<yahtzee-die
          exportparts=${DIE_PARTS.join()}
          class=${pad?.cursor === index ? 'cursor' : nothing}
          .position=${index + 1}
          .value=${face}
          .held=${state.held[index]}
          .rolling=${rolling && !state.held[index]}
          .disabled=${disabled}
          .advice=${advice?.status === 'ready' ? advice.dice[index] : undefined}
          @yahtzee-die-toggle=${() => controls.pressDie(index)}
        ></yahtzee-die>`,
    )}
  </div>`;
}

/** The status and the dice. */
export function renderTray(state: TrayState): TemplateResult {
  const { celebration } = state.commentary;
  // Keyed, so that each celebration gets a new element and its animation starts afresh.
  return html`<div part="tray" class="tray" .style=${`--_roll-duration:${state.page.rollDuration}ms`}>
    ${renderStatus(state)}${renderDice(state)}${celebration ? keyed(celebration, html`<i class="confetti"></i>`) : nothing}
  </div>`;
}
