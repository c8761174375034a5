import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../engine/types.js';
import type { Translator } from '../../i18n/translator.js';
import type { Rules } from '../../rules/types.js';
import type { Decision, Review } from '../../solver/index.js';
import { playerName, span } from '../common/words.js';
import { faceRow, moveWords, tenths } from '../extras/move-words.js';
import type { Page, default as Panels } from './panels.js';
import { chart, figures, labelled, paragraph, select, subheading } from './widgets.js';

const COSTLIEST = 5;
/** The solver's own precision: a move this close to the best is a best move too. */
const TIE = 0.002;

function renderDecision(t: Translator, rules: Rules, { round, dice, move, best, lost }: Decision): TemplateResult {
  return html`<li>
    <b>${span(t.text('reviewRound', { round, faces: faceRow(t, dice) }))} <bdi .textContent=${tenths(t, -lost, true)}></bdi></b>
    ${paragraph(t.text('reviewPlayed', { move: moveWords(t, rules, move) }), 'aside')}
    ${paragraph(t.text('reviewBetter', { move: moveWords(t, rules, best) }))}
  </li>`;
}

function renderReview(t: Translator, rules: Rules, expected: number, total: number, review: Review): TemplateResult {
  const { decisions } = review;
  const mistakes = decisions.filter(({ lost }) => lost > TIE).sort((a, b) => b.lost - a.lost);
  const [all, count] = [decisions.length, decisions.length - mistakes.length];
  // Luck takes the rounding, so that the figures on screen add up.
  const [start, lost] = [expected, review.lost].map((points) => Math.round(points * 10) / 10);
  return html`${figures([
    [t.text('reviewExpected'), tenths(t, start)],
    [t.text('reviewLuck'), tenths(t, total - start + lost, true)],
    [t.text('reviewLost'), lost ? tenths(t, -lost) : tenths(t, 0)],
    [t.text('reviewTotal'), t.number(total)],
  ])}
    ${paragraph(t.text('reviewShare', { count, all, share: t.number(count / all, { style: 'percent' }) }))}
    ${chart(t, t.text('reviewChart'), [expected, ...decisions.map(({ move }) => move.expected)], expected)}
    ${subheading(t.text('reviewCostliest'))}
    ${
      mistakes.length
        ? html`<ol class="decisions">${mistakes.slice(0, COSTLIEST).map((decision) => renderDecision(t, rules, decision))}</ol>`
        : paragraph(t.text('reviewPerfect'))
    }`;
}

export function reviewPage(panels: Panels): Page {
  const { table } = panels;
  const { engine } = table;
  const { state, rules, players } = engine;
  let seat = Math.max(
    0,
    players.findIndex(({ computer }) => !computer),
  );
  let reviews: Review[] | undefined;
  table.advisor.use((advisor) => advisor.ask());

  function renderBody({ cards }: GameState): TemplateResult | undefined {
    const { t } = table;
    const advisor = table.advisor.value;
    const solution = advisor?.solution(rules);
    if (solution?.error || table.advisor.failed)
      return paragraph(t.text(solution?.unsolvable ? 'reviewNone' : 'loadFailed'));
    if (!solution?.strategy) return advisor?.renderProgress(solution);

    reviews ??= solution.strategy.review(engine);
    const names = cards.map(({ name }, index) => [index, playerName(t, name, index)] as const);
    const choose = (index: number): void => {
      seat = index;
      table.update();
    };
    return html`${
      names.length > 1
        ? html`<div class="group">${labelled(t.text('reviewPlayer'), select(t.text('reviewPlayer'), names, seat, choose))}</div>`
        : nothing
    }
    ${renderReview(t, rules, solution.strategy.expectedScore, cards[seat].total, reviews[seat])}`;
  }

  return {
    title: 'review',
    outdated: () => table.engine.state !== state,
    render: () => html`<div part="review">${renderBody(state)}</div>`,
  };
}
