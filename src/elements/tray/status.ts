import { html, nothing, type TemplateResult } from 'lit';
import { span, type Content } from '../common/templates.js';
import type { Screen } from '../game/screen.js';
import { roundWords, standing } from '../message/sentences.js';
import { renderSaved, savedRollsOf } from '../players/saved-rolls.js';
import { senderName } from '../result/result-words.js';

export type StatusState = Pick<Screen, 't' | 'game' | 'facts' | 'view' | 'options'>;

const smallRow = (start: string, end: string[]): TemplateResult =>
  html`<p class="small">${span(start, 'fixed')} ${span(end.join(' · '), 'notes')}</p>`;

/** The score to beat, and whose it is. */
function renderChallenge({ t, game: { challenge } }: StatusState, marks: string[]): Content {
  if (!challenge) return nothing;
  const sender = challenge.assisted ? `${senderName(t, challenge)} (${t.text('assisted')})` : senderName(t, challenge);
  return html`<p class="small">
    ${span(`${t.text('toBeat', { total: challenge.total })} · ${sender}`, 'one-line to-beat')} ${span(marks.join(), 'fixed')}
  </p>`;
}

/** The saved rolls of the player in turn. The row stays when the game is over, so that nothing moves. */
function renderSavedRolls({ t, view, options }: StatusState): Content {
  if (!view.rules.saveRolls) return nothing;
  const count = savedRollsOf(view, options, view.state.player);
  const text = count === undefined ? t.text('savedRollsPad') : t.text('savedRolls', { count });
  return html`<p id="saved-rolls" class="small ${view.state.status}">${renderSaved(text)}</p>`;
}

/** Whose turn it is or the result, the score so far, the rolls left, the round and what kind of game it is. */
export function renderStatus(status: StatusState): TemplateResult {
  const { t, game, facts, view } = status;
  const { rules, players, state } = view;
  const { dailyDate } = facts;
  const over = state.status === 'over';
  const rollsLeft = over || view.pad ? '' : t.text('rollsLeft', { count: state.rollsLeft });
  const score = over ? '' : t.text('scoreSoFar', { total: state.cards[state.player].total });
  // They go in the last row, whichever that is.
  const marks = game.practice ? [t.text('practice')] : facts.assisted ? [t.text('assisted')] : [];

  return html`<div part="status" class="status">
    <p>
      ${span(standing(t, players, state), over ? 'standing result' : 'standing one-line')}
      ${span(score, players.length > 1 ? 'score also-in-tabs' : 'score')}
      <span id="rolls-left" class="fixed rolls-left" .textContent=${rollsLeft}></span>
    </p>
    ${renderSavedRolls(status)}
    ${smallRow(roundWords(t, rules, state), [t.text(`rules:${rules.id}`), ...(dailyDate || game.challenge ? [] : marks)])}
    ${dailyDate ? smallRow(`${t.text('daily')} · ${t.date(dailyDate)}`, game.challenge ? [] : marks) : nothing}
    ${renderChallenge(status, marks)}
  </div>`;
}
