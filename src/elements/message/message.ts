import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import '../coach/hint.js';
import { renderProgress } from '../coach/progress.js';
import { personAddressed } from '../common/names.js';
import { HINT_PARTS } from '../common/parts.js';
import { button, type Content } from '../common/templates.js';
import type { Screen } from '../game/screen.js';
import { modesOnOffer, renderModes } from '../modes/modes.js';
import '../share/copy-box.js';
import { jokerWords, nameOf, padPrompt, sentences } from './sentences.js';

/** What to do next. */
function promptFor({ t, view, online }: Screen): string {
  const { state, pad } = view;
  if (online?.prompt) return online.prompt;
  if (view.undoPending) return t.text('undoPending');
  if (state.status === 'over') return t.text('gameOver');
  if (pad) return padPrompt(pad)(t);
  if (view.rolling || view.waitingForOthers || view.refusals.roll === 'sending') return '';
  if (!state.dice[0]) return t.text('askRoll');
  return t.text(state.rollsLeft ? 'askHold' : 'askScore');
}

const messageButton = (label: string, onPress: () => void): TemplateResult =>
  button({ part: 'message-button', className: 'button', label, onPress });

/** Whose card is up, when it isn't that of the player in turn, and the way back. */
function renderVisit({ t, view, controls }: Screen): TemplateResult {
  const { players, viewedPlayer } = view;
  const whose =
    viewedPlayer === personAddressed(players)
      ? t.text('yourCard')
      : t.text('cardOf', { name: nameOf(t, players, viewedPlayer) });
  return html`<p class="news" .textContent=${whose}></p>
    ${messageButton(t.text('backToGame'), () => controls.pressPlayer(viewedPlayer))}`;
}

function renderAdvice({ t, view, advice }: Screen): Content {
  if (advice) {
    return html`<yahtzee-hint exportparts=${HINT_PARTS.join()} .t=${t} .rules=${view.rules} .advice=${advice}></yahtzee-hint>`;
  }
  return view.thinking === undefined ? nothing : renderProgress(t, view.thinking);
}

/** The one button that the message has now, if any. */
function renderOffer({ t, page, game, facts, view, waiting, online, controls, panelRequests }: Screen): Content {
  const { offer } = controls;
  if (online?.offer) return messageButton(online.offer.label, online.offer.onPress);
  if (offer)
    return messageButton(t.text(offer.type === 'keep-holds' ? 'keepMyHolds' : 'undoAnyway'), () =>
      controls.acceptOffer(),
    );
  const latest = waiting.at(-1);
  // After the kind of game that it made way for. The menu lists the waiting games at all times.
  if (!latest || page.oneGame || view.state.status !== 'over' || !(facts.dailyDate || game.challenge)) return nothing;
  return messageButton(t.text('resumeGame'), () => panelRequests.resume(latest));
}

function renderCommentary(screen: Screen): TemplateResult {
  const { t, view, options, commentary, advice, controls } = screen;
  const { scores, remark, notice, celebration } = commentary;
  const offer = advice && options.coach !== 'always' ? nothing : renderOffer(screen);
  const hasModes = !controls.offer && modesOnOffer(screen).length > 0;
  const moves = controls.offer ? [] : scores.map((line) => line(t));
  const notable = notice?.(t) || (view.pad?.isComplete === false ? '' : jokerWords(t, view.rules, view.state));
  // There is room for about three lines, so the prompt is left out when something else needs them.
  const isFull =
    !!advice || offer !== nothing || view.thinking !== undefined || scores.length > 2 || (hasModes && !view.pad);
  const second = notable || (isFull ? '' : promptFor(screen));
  const latest = hasModes && (second || offer !== nothing) ? '' : sentences(...moves, remark?.(t));
  const classes = {
    news: true,
    celebrating: !!celebration && scores.length < 2 && !hasModes,
    // A hint that was asked for takes the last move's place. A constant one has room of its own.
    'gives-way': !!advice && options.coach !== 'always',
  };
  return html`<p class=${classMap(classes)} tabindex=${scores.length > 1 ? 0 : nothing} .textContent=${latest}></p>
    <p class=${notable ? 'news' : nothing} .textContent=${second}></p>
    ${renderAdvice(screen)} ${offer} ${hasModes ? renderModes(screen, !!(latest || second) || offer !== nothing) : nothing}`;
}

/** What is under the buttons: the latest moves and what to do next, or the ways to play. */
export function renderMessage(screen: Screen): TemplateResult {
  const { t, options, view, textToCopy } = screen;
  return html`<div part="message" class="message ${options.coach === 'always' ? 'roomy' : ''}">
    ${view.visiting ? renderVisit(screen) : renderCommentary(screen)}
    ${textToCopy ? html`<yahtzee-copy-box .label=${t.text('copyThis')} .text=${textToCopy}></yahtzee-copy-box>` : nothing}
  </div>`;
}
