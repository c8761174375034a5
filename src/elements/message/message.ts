import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import '../coach/hint.js';
import { renderProgress } from '../coach/progress.js';
import { HINT_PARTS } from '../common/parts.js';
import { button, type Content } from '../common/templates.js';
import type { Screen } from '../game/screen.js';
import '../share/copy-box.js';
import { jokerWords, nameOf, padPrompt, sentences, standing } from './sentences.js';

type MessageState = Pick<Screen, 't' | 'page' | 'view' | 'commentary' | 'advice' | 'controls' | 'textToCopy'>;

/** What to do next. */
function promptFor({ t, view }: MessageState): string {
  const { state, players, pad } = view;
  if (view.undoPending) return t.text('undoPending');
  if (state.status === 'over') return standing(t, players, state);
  if (pad) return padPrompt(pad)(t);
  if (view.rolling || view.waitingForOthers) return '';
  if (!state.dice[0]) return t.text('askRoll');
  return t.text(state.rollsLeft ? 'askHold' : 'askScore');
}

const messageButton = (label: string, onPress: () => void): TemplateResult =>
  button({ part: 'message-button', className: 'button', label, onPress });

/** Whose card is up, when it isn't that of the player in turn, and the way back. */
function renderVisit({ t, view, controls }: MessageState): TemplateResult {
  return html`<p class="news" .textContent=${t.text('cardOf', { name: nameOf(t, view.players, view.viewedPlayer) })}></p>
    ${messageButton(t.text('backToGame'), () => controls.pressPlayer(view.viewedPlayer))}`;
}

function renderAdvice({ t, view, advice }: MessageState): Content {
  if (advice) {
    return html`<yahtzee-hint exportparts=${HINT_PARTS.join()} .t=${t} .rules=${view.rules} .advice=${advice}></yahtzee-hint>`;
  }
  return view.thinking === undefined ? nothing : renderProgress(t, view.thinking);
}

function renderCommentary(state: MessageState): TemplateResult {
  const { t, view, commentary, advice, controls } = state;
  const { scores, remark, refusal, celebration } = commentary;
  const { offer } = controls;
  const latest = offer ? sentences(remark?.(t)) : sentences(...scores.map((line) => line(t)), remark?.(t));
  // A hint that was asked for takes the last move's place. A constant one has room of its own.
  const givesWay = !!advice && state.page.coach !== 'always';
  const notable = refusal?.(t) || jokerWords(t, view.rules, view.state);
  const isFull = !!advice || !!offer || view.thinking !== undefined || scores.length > 2;
  const second = notable || (isFull ? '' : promptFor(state));

  return html`<p
      class=${classMap({ news: true, latest: true, celebrating: !!celebration && scores.length < 2, 'gives-way': givesWay })}
      tabindex=${scores.length > 1 ? 0 : nothing}
      .textContent=${latest}
    ></p>
    <p class=${notable ? 'news' : nothing} .textContent=${second}></p>
    ${renderAdvice(state)}
    ${offer ? messageButton(t.text(offer.type === 'keep-holds' ? 'keepMyHolds' : 'undoAnyway'), () => controls.acceptOffer()) : nothing}`;
}

/** The lines under the buttons: the latest moves, and what to do next. */
export function renderMessage(state: MessageState): TemplateResult {
  const { t, page, view, textToCopy } = state;
  return html`<div part="message" class="message ${page.coach === 'always' ? 'roomy' : ''}">
    ${view.visiting ? renderVisit(state) : renderCommentary(state)}
    ${textToCopy ? html`<yahtzee-copy-box .label=${t.text('copyThis')} .text=${textToCopy}></yahtzee-copy-box>` : nothing}
  </div>`;
}
