import { html, nothing, type TemplateResult } from 'lit';
import { dailyDate } from '../../engine/seed.js';
import { roundWords, standing } from '../../state/sentences.js';
import { firstAt, type Screen } from '../shared/feature.js';
import { span, type Content } from '../shared/templates.js';
import { renderSaved, savedRollsOf } from './saved-rolls.js';

const smallRow = (start: string, end: string[]): TemplateResult =>
  html`<p class="small">${span(start, 'fixed')} ${span(end.join(' · '), 'notes')}</p>`;

/** The saved rolls of the player in turn. The row stays when the game is over, so that nothing moves. */
function renderSavedRolls({ t, view, options }: Screen): Content {
  if (!view.rules.saveRolls) return nothing;
  const count = savedRollsOf(view, options, view.state.player);
  const text = count === undefined ? t.text('savedRollsPad') : t.text('savedRolls', { count });
  return html`<p id="saved-rolls" class="small ${view.state.status}">${renderSaved(text)}</p>`;
}

/** Whose turn it is or the result, the score so far, the rolls left, the round and what kind of game it is. */
export function renderStatus(screen: Screen): TemplateResult {
  const { t, game, view } = screen;
  const { rules, players, state } = view;
  const date = dailyDate(game.engine.seed);
  const added = firstAt(screen, 'status');
  const over = state.status === 'over';
  const rollsLeft = over || view.pad ? '' : t.text('rollsLeft', { count: state.rollsLeft });
  const score = over ? '' : t.text('scoreSoFar', { total: state.cards[state.player].total });
  // They go in the last row, whichever that is.
  const marks = game.practice ? [t.text('practice')] : game.engine.assisted ? [t.text('assisted')] : [];

  return html`<div part="status" class="status">
    <p>
      ${span(standing(t, players, state), over ? 'standing result' : 'standing one-line')}
      ${span(score, players.length > 1 ? 'score also-in-tabs' : 'score')}
      <span id="rolls-left" class="fixed rolls-left" .textContent=${rollsLeft}></span>
    </p>
    ${renderSavedRolls(screen)}
    ${smallRow(roundWords(t, rules, state), [t.text(`rules:${rules.id}`), ...(date || added ? [] : marks)])}
    ${date ? smallRow(`${t.text('daily')} · ${t.date(date)}`, added ? [] : marks) : nothing}
    ${added ? html`<p class="small">${span(added, 'one-line to-beat')} ${span(marks.join(), 'fixed')}</p>` : nothing}
  </div>`;
}
