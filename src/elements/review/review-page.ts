import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { Rules } from '../../rules/types.js';
import type { Decision, Review } from '../../solver/index.js';
import { costWords, faceRow, moveWords, tenths } from '../coach/move-words.js';
import { renderProgress } from '../coach/progress.js';
import { define } from '../common/element.js';
import { displayNames } from '../common/names.js';
import { span } from '../common/templates.js';
import { PanelPage } from '../panels/page.js';
import { SolutionController } from '../panels/solution-controller.js';
import { chart, figures, labelled, paragraph, select, subheading } from '../panels/templates.js';

const COSTLIEST = 5;
/** The solver's own precision: a move this close to the best is a best move too. */
const TIE = 0.002;

function renderDecision(t: Translator, rules: Rules, { round, dice, move, best, lost }: Decision): TemplateResult {
  return html`<li>
    <b>${span(t.text('reviewRound', { round, faces: faceRow(t, dice) }))} <bdi .textContent=${costWords(t, lost)}></bdi></b>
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
    [t.text('reviewLost'), tenths(t, -lost)],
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

/** The review of the finished game: luck against choices, for each player. */
export class ReviewPage extends PanelPage {
  static override properties = { seat: { state: true }, reviews: { state: true } };

  declare private seat: number;
  declare private reviews?: Review[];
  readonly #solver = new SolutionController(this);

  override connectedCallback(): void {
    super.connectedCallback();
    const { engine } = this.state.game;
    this.seat ??= Math.max(
      0,
      engine.players.findIndex(({ computer }) => !computer),
    );
    this.#solver.watch(this.requests.watchSolution, engine.rules, (solution) => {
      if (solution.status === 'ready') this.reviews = solution.strategy.review(engine);
    });
  }

  protected override render(): TemplateResult {
    return html`<div part="review" class="review">${this.#renderBody()}</div>`;
  }

  #renderBody(): TemplateResult {
    const { t, game } = this.state;
    const { rules, players, state } = game.engine;
    const { solution = { status: 'solving', progress: 0 } } = this.#solver;
    if (solution.status === 'solving') return renderProgress(t, solution.progress);
    if (solution.status !== 'ready')
      return paragraph(t.text(solution.status === 'unsolvable' ? 'reviewNone' : 'loadFailed'));

    const label = t.text('reviewPlayer');
    const names = displayNames(t, players).map((name, seat) => [seat, name] as const);
    const chooser = html`<div class="group">${labelled(
      label,
      select(label, names, this.seat, (seat) => (this.seat = seat)),
    )}</div>`;
    return html`${names.length > 1 ? chooser : nothing}
    ${renderReview(t, rules, solution.strategy.expectedScore, state.cards[this.seat].total, this.reviews![this.seat])}`;
  }
}

define('yahtzee-review-page', ReviewPage);
