import { html, nothing, type TemplateResult } from 'lit';
import { personAddressed } from '../../state/names.js';
import { nameOf, sentences } from '../../state/sentences.js';
import { firstAt, type Screen } from '../shared/feature.js';
import { button, classNames, type Content } from '../shared/templates.js';
import { modesOnOffer, renderModes } from './modes.js';

/** What to do next. */
function promptFor({ t, view }: Screen): string {
  const { state, pad } = view;
  if (view.undoPending) return t.text('undoPending');
  // The score pad brings its own.
  if (state.status === 'over' || pad) return '';
  if (view.rolling || view.waitingForOthers || view.refusals.roll === 'sending') return '';
  if (!state.dice[0]) return t.text('askRoll');
  return t.text(state.rollsLeft ? 'askHold' : 'askScore');
}

const messageButton = (label: string, onPress: () => void): TemplateResult =>
  button({ part: 'message-button', className: 'button', label, onPress });

/** Whose card is up, when it isn't that of the player in turn, and the way back. */
function renderVisit({ t, view, store }: Screen): TemplateResult {
  const { players, viewedPlayer } = view;
  const whose =
    viewedPlayer === personAddressed(players)
      ? t.text('yourCard')
      : t.text('cardOf', { name: nameOf(t, players, viewedPlayer) });
  return html`<p class="latest" .textContent=${whose}></p>
    ${messageButton(t.text('backToGame'), () => store.dispatch({ type: 'press-player', player: viewedPlayer }))}`;
}

/** The one button that the message has now, if any. */
function renderOffer(screen: Screen): Content {
  const { t, offer, store } = screen;
  const added = firstAt(screen, 'offer');
  if (added) return messageButton(added.label, added.onPress);
  if (!offer) return nothing;
  return messageButton(offer.label(t), () => store.dispatch({ type: 'press-offer' }));
}

/** Whether there is a hint at each decision, which then has room of its own. */
const isCoached = ({ config, allows }: Screen): boolean => allows.hints && config.coach === 'always';

function renderCommentary(screen: Screen): TemplateResult {
  const { t, view, commentary } = screen;
  const { scores, remark, answer, celebration } = commentary;
  const advice = firstAt(screen, 'advice');
  const givesWay = !!advice && !isCoached(screen);
  const offer = givesWay ? nothing : renderOffer(screen);
  const hasModes = !screen.offer && modesOnOffer(screen).length > 0;
  const moves = screen.offer ? [] : scores.map((line) => line(t));
  const notable = answer?.(t) || (view.pad?.isComplete === false ? '' : screen.explainJoker(t, view.rules, view.state));
  // There is room for about three lines, so the prompt is left out when something else needs them.
  const isFull =
    !!advice || offer !== nothing || view.thinking !== undefined || scores.length > 2 || (hasModes && !view.pad);
  const second = notable || (isFull ? '' : (firstAt(screen, 'prompt') ?? promptFor(screen)));
  const latest = hasModes && (second || offer !== nothing) ? '' : sentences(...moves, remark?.(t));
  const classes = {
    latest: true,
    celebrating: !!celebration && scores.length < 2 && !hasModes,
    // A hint that was asked for takes the last move's place.
    'gives-way': givesWay,
  };
  return html`<p class=${classNames(classes)} tabindex=${scores.length > 1 ? 0 : nothing} .textContent=${latest}></p>
    <p class=${notable ? 'latest' : nothing} .textContent=${second}></p>
    ${advice?.words} ${offer} ${hasModes ? renderModes(screen, !!(latest || second || view.pad) || offer !== nothing) : nothing}`;
}

/** What is under the buttons: the latest moves and what to do next, or the ways to play. */
export const renderMessage = (screen: Screen): TemplateResult =>
  html`<div part="message" class="message ${isCoached(screen) ? 'roomy' : ''}">
    ${screen.view.visiting ? renderVisit(screen) : renderCommentary(screen)} ${firstAt(screen, 'message')}
  </div>`;
