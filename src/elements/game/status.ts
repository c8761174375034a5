import { html, nothing, type TemplateResult } from 'lit';
import { dailyDate } from '../../engine/seed.js';
import { displayNames, typedName } from '../../state/names.js';
import { roundWords, standing } from '../../state/sentences.js';
import { firstAt, type Screen } from '../shared/feature.js';
import { renderNameplate } from '../shared/player-mark.js';
import { span, type Content } from '../shared/templates.js';
import { renderSaved, savedRollsOf } from './saved-rolls.js';

const smallRow = (start: string, end: string[]): TemplateResult =>
  html`<p class="small">${span(start, 'fixed')} ${span(end.join(' · '), 'notes')}</p>`;

/** The saved rolls of the player in turn. */
function renderSavedRolls({ t, view, options }: Screen): Content {
  if (!view.rules.saveRolls) return nothing;
  const count = savedRollsOf(view, options, view.state.player);
  const text = count === undefined ? t.text('savedRollsPad') : t.text('savedRolls', { count });
  return html`<p id="saved-rolls" class="small">${renderSaved(text)}</p>`;
}

/** Whose turn it is. Where the sentence doesn't fit, the player's nameplate shows in its place. */
function renderTurn({ t, view: { players, state } }: Screen): TemplateResult {
  const isNamed = players.length > 1 || typedName(players, 0);
  return html`<span class="turn">
    <span class="stand-in" aria-hidden="true">${isNamed ? renderNameplate(displayNames(t, players), state.player) : nothing}</span>
    ${span(standing(t, players, state), 'standing')}
  </span>`;
}

/** Whose turn it is, the score so far, the rolls left, the round and what kind of game it is. */
function renderRows(screen: Screen): TemplateResult {
  const { t, game, view } = screen;
  const { rules, players, state } = view;
  const date = dailyDate(game.engine.seed);
  const daily = date ? `${t.text('daily')} · ${t.date(date)}` : '';
  const rulesName = t.text(`rules:${rules.id}`);
  // They go in the last row, whichever that is.
  const marks = game.practice ? [t.text('practice')] : game.engine.assisted ? [t.text('assisted')] : [];

  if (state.status === 'over') {
    // The result says who won, unless its code has failed to load.
    const outcome = firstAt(screen, 'result') ? nothing : html`<p>${span(standing(t, players, state), 'standing')}</p>`;
    return html`${outcome}${smallRow(daily, [rulesName, ...marks])}`;
  }

  const added = firstAt(screen, 'status');
  const rollsLeft = view.pad ? '' : t.text('rollsLeft', { count: state.rollsLeft });
  // Several players have their totals on their buttons.
  const score = players.length > 1 ? '' : t.text('scoreSoFar', { total: state.cards[0].total });
  return html`<p>
      ${renderTurn(screen)} ${span(score, 'score')}
      <span id="rolls-left" class="fixed rolls-left" .textContent=${rollsLeft}></span>
    </p>
    ${renderSavedRolls(screen)} ${smallRow(roundWords(t, rules, state), [rulesName, ...(daily || added ? [] : marks)])}
    ${daily ? smallRow(daily, added ? [] : marks) : nothing}
    ${added ? html`<p class="small">${span(added, 'one-line to-beat')} ${span(marks.join(), 'fixed')}</p>` : nothing}`;
}

export const renderStatus = (screen: Screen): TemplateResult =>
  html`<div part="status" class="status">${renderRows(screen)}</div>`;
