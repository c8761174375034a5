import { css, html, type TemplateResult } from 'lit';
import { paragraph } from '../../elements/panel/templates.js';
import '../../elements/shared/dice-row.js';
import { button, span } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import type { Strategy } from '../../solver/index.js';
import type { Verdict } from '../../solver/reasons/types.js';
import './card-picture.js';
import { rollsLeftWords, whenWords } from './mistake-words.js';
import type { Mistake } from './mistakes.js';
import { costWords, moveWords } from './move-words.js';
import { reasonWords } from './reason-words.js';

/** A mistake, and why another move was better. */
export interface ListedMistake extends Mistake {
  readonly verdict: Verdict;
}

export const mistakeListStyles = css`
  .decisions .mistake {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
  }

  .mistake .roll {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.8em;
  }

  .mistake summary {
    align-content: center;
    min-height: max(24px, 2em);
    font-size: 0.9em;
    cursor: pointer;
  }

  .mistake details p:first-of-type {
    font-weight: 700;
  }
`;

function renderMistake(
  t: Translator,
  { rules, exact }: Strategy,
  mistake: ListedMistake,
  id: string,
  retry: () => void,
): TemplateResult {
  const { decision, state, verdict } = mistake;
  const { round, dice, move, best, lost } = decision;
  const { options, cards, player } = state;
  const diceLabel = t.text('reviewRound', { round, faces: t.numbers(dice) });
  // The better move starts folded away, or there would be nothing left to try.
  return html`<li class="mistake">
    <b id=${id}>${span(whenWords(t, decision))} <bdi .textContent=${costWords(t, exact, lost)}></bdi></b>
    <div class="roll">
      <yahtzee-dice-row role="img" aria-label=${diceLabel} .faces=${dice}></yahtzee-dice-row>
      ${span(rollsLeftWords(t, mistake), 'aside')}
    </div>
    <yahtzee-card-picture .t=${t} .rules=${rules} .boxes=${cards[player].boxes}></yahtzee-card-picture>
    ${paragraph(t.text('reviewPlayed', { move: moveWords(t, rules, options, move) }))}
    ${button({ part: 'panel-button retry-button', className: 'action main', label: t.text('reviewRetry'), describedBy: id, onPress: retry })}
    <details>
      <summary .textContent=${t.text('reviewShow')}></summary>
      ${paragraph(t.text('reviewBetter', { move: moveWords(t, rules, options, best) }))}
      ${paragraph(reasonWords(t, rules, exact, verdict), 'aside')}
    </details>
  </li>`;
}

/** Each mistake with the dice and the card as they stood. `retry` gets its index. */
export const renderMistakes = (
  t: Translator,
  strategy: Strategy,
  mistakes: readonly ListedMistake[],
  retry: (index: number) => void,
): TemplateResult =>
  html`<ol class="decisions">${mistakes.map((mistake, index) => renderMistake(t, strategy, mistake, `mistake-${index}`, () => retry(index)))}</ol>`;
