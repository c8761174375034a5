import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { SolutionController } from '../../elements/panel/solution-controller.js';
import { chart, figures, labelled, paragraph, select, subheading } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { pointWords } from '../../elements/shared/number-words.js';
import { renderProgress } from '../../elements/shared/progress.js';
import { span } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import type { ReadySolution } from '../../match/solutions.js';
import type { Decision, Review, Strategy } from '../../solver/index.js';
import type { Explanation } from '../../solver/reasons/types.js';
import { displayNames, playersOf } from '../../state/names.js';
import { solverFor } from '../../state/solver-downloads.js';
import { bestOwnPlayer } from '../../storage/own-players.js';
import './dice-row.js';
import { costWords, moveWords } from './move-words.js';
import { reasonWords } from './reason-words.js';

const COSTLIEST = 5;
/** The solver's own precision: a move this close to the best is a best move too. */
const TIE = 0.002;

/** A decision that cost points, and why another move was better. */
interface Mistake {
  readonly decision: Decision;
  readonly explanation: Explanation;
}

const isMistake = ({ lost }: Decision): boolean => lost > TIE;

/** Whether the move gave up points for a better chance to win. */
const playsToWin = ({ move }: Decision): boolean => move.chance !== undefined;

function costliestMistakes(solution: ReadySolution, { decisions }: Review): Mistake[] {
  const costliest = decisions
    .filter(isMistake)
    .sort((a, b) => b.lost - a.lost)
    .slice(0, COSTLIEST);
  return costliest.map((decision) => {
    const { move, lost } = decision;
    const explanation = solution.explainDecision(decisions, decisions.indexOf(decision));
    // The solver's reason is for the move with the most points, which isn't the better one here.
    const reason = playsToWin(decision) ? ({ type: 'lead', other: move, lead: lost } as const) : explanation.reason;
    return { decision, explanation: { ...explanation, reason } };
  });
}

function renderMistake(t: Translator, { rules, exact }: Strategy, { decision, explanation }: Mistake): TemplateResult {
  const { round, roll, dice, move, best, lost } = decision;
  const { options } = explanation;
  const when = roll === null ? t.text('reviewEntered', { round }) : t.text('reviewRoll', { round, roll });
  const diceLabel = t.text('reviewRound', { round, faces: t.numbers(dice) });
  return html`<li>
    <b>${span(when)} <bdi .textContent=${costWords(t, exact, lost)}></bdi></b>
    <yahtzee-dice-row role="img" aria-label=${diceLabel} .faces=${dice}></yahtzee-dice-row>
    ${paragraph(t.text('reviewPlayed', { move: moveWords(t, rules, options, move) }), 'aside')}
    ${paragraph(t.text('reviewBetter', { move: moveWords(t, rules, options, best) }))}
    ${paragraph(reasonWords(t, rules, exact, explanation), 'aside')}
  </li>`;
}

function renderReview(
  t: Translator,
  strategy: Strategy,
  total: number,
  review: Review,
  mistakes: Mistake[],
): TemplateResult {
  const { exact, expectedScore: expected } = strategy;
  const { decisions } = review;
  const [all, count] = [decisions.length, decisions.length - decisions.filter(isMistake).length];
  // Luck takes the rounding, so that the figures on screen add up.
  const steps = exact ? 10 : 1;
  const [start, lost] = [expected, review.lost].map((points) => Math.round(points * steps) / steps);
  return html`${figures([
    [t.text('reviewExpected'), pointWords(t, exact, start)],
    [t.text('reviewLuck'), pointWords(t, exact, total - start + lost, true)],
    [t.text('reviewLost'), pointWords(t, exact, -lost)],
    [t.text('reviewTotal'), t.number(total)],
  ])}
    ${paragraph(t.text('reviewShare', { count, all, share: t.number(count / all, { style: 'percent' }) }))}
    ${decisions.some(playsToWin) ? paragraph(t.text('reviewToWin'), 'aside') : nothing}
    ${chart(t, t.text('reviewChart'), [expected, ...decisions.map(({ move }) => move.expected)], expected)}
    ${subheading(t.text('reviewCostliest'))}
    ${
      mistakes.length
        ? html`<ol class="decisions">${mistakes.map((mistake) => renderMistake(t, strategy, mistake))}</ol>`
        : paragraph(t.text('reviewPerfect'))
    }`;
}

/** The review of the finished game: luck against choices, for each player. */
export class ReviewPage extends PanelPage {
  static override properties = { seat: { state: true }, reviews: { state: true } };

  declare private seat: number;
  declare private reviews?: Review[];
  readonly #solver = new SolutionController(this);
  /** Those of the player on show, since reasons for everybody would keep the page waiting. */
  #mistakes: Mistake[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    const { game } = this.screen;
    const { engine } = game;
    this.seat ??= bestOwnPlayer(game) ?? 0;
    this.#solver.watch(solverFor(this.store), engine.rules, (solution) => {
      if (solution.status === 'ready') this.reviews = solution.strategy.review(engine);
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { solution } = this.#solver;
    if (solution?.status === 'ready' && (changed.has('seat') || changed.has('reviews'))) {
      this.#mistakes = costliestMistakes(solution, this.reviews![this.seat]);
    }
  }

  protected override render(): TemplateResult {
    return html`<div part="review" class="review">${this.#renderBody()}</div>`;
  }

  #renderBody(): TemplateResult {
    const { t, game } = this.screen;
    const { state } = game.engine;
    const { solution = { status: 'solving', progress: 0 } } = this.#solver;
    if (solution.status === 'solving') return renderProgress(t, solution.progress);
    if (solution.status !== 'ready')
      return paragraph(t.text(solution.status === 'unsolvable' ? 'reviewNone' : 'loadFailed'));

    const label = t.text('reviewPlayer');
    const names = displayNames(t, playersOf(game)).map((name, seat) => [seat, name] as const);
    const chooser = html`<div class="group">${labelled(
      label,
      select(label, names, this.seat, (seat) => (this.seat = seat)),
    )}</div>`;
    return html`${names.length > 1 ? chooser : nothing}
    ${renderReview(t, solution.strategy, state.cards[this.seat].total, this.reviews![this.seat], this.#mistakes)}`;
  }
}

define('yahtzee-review-page', ReviewPage);
