import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { PanelPage } from '../../elements/panel/index.js';
import { SolutionController } from '../../elements/panel/solution-controller.js';
import { chart, figures, labelled, paragraph, select, subheading } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { pointWords } from '../../elements/shared/number-words.js';
import { renderProgress } from '../../elements/shared/progress.js';
import type { Translator } from '../../i18n/translator.js';
import type { ReadySolution } from '../../match/solutions.js';
import type { Decision, Review, Strategy } from '../../solver/index.js';
import { displayNames, playersOf } from '../../state/names.js';
import { solverFor } from '../../state/solver-downloads.js';
import type { Game } from '../../storage/game.js';
import { bestOwnPlayer } from '../../storage/own-players.js';
import { mistakeListStyles, renderMistakes, type ListedMistake } from './mistake-list.js';
import { COSTLIEST, isMistake, mistakesOf, type Mistake } from './mistakes.js';

/** Whether the move gave up points for a better chance to win. */
const playsToWin = ({ move }: Decision): boolean => move.chance !== undefined;

function renderFigures(t: Translator, strategy: Strategy, total: number, review: Review): TemplateResult {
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
    ${chart(t, t.text('reviewChart'), [expected, ...decisions.map(({ move }) => move.expected)], expected)}`;
}

/** The review of a finished game: luck against choices, for each player. */
export class ReviewPage extends PanelPage {
  static override styles = mistakeListStyles;
  static override properties = { seat: { state: true }, reviews: { state: true } };

  /** By default, the game on the screen. */
  declare game: Game;
  /** The player on show. */
  declare seat: number;
  declare private reviews?: Review[];
  readonly #solver = new SolutionController(this);
  /** Those of the player on show. */
  #mistakes: Mistake[] = [];
  /** Only these get their reasons now, since reasons for all would keep the page waiting. */
  #listed: ListedMistake[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.game ??= this.screen.game;
    const { engine } = this.game;
    this.seat ??= bestOwnPlayer(this.game) ?? 0;
    this.#solver.watch(solverFor(this.store), engine.rules, (solution) => {
      if (solution.status === 'ready') this.reviews ??= solution.strategy.review(engine);
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { solution } = this.#solver;
    if (solution?.status === 'ready' && (changed.has('seat') || changed.has('reviews'))) {
      this.#mistakes = mistakesOf(this.game.engine, this.seat, this.reviews![this.seat].decisions);
      this.#listed = this.#mistakes
        .slice(0, COSTLIEST)
        .map((mistake) => ({ ...mistake, verdict: solution.verdictOn(mistake.state, mistake.decision.move) }));
    }
  }

  protected override render(): TemplateResult {
    return html`<div part="review" class="review">${this.#renderBody()}</div>`;
  }

  #renderBody(): TemplateResult {
    const { t } = this.screen;
    const { state } = this.game.engine;
    const { solution = { status: 'solving', progress: 0 } } = this.#solver;
    if (solution.status === 'solving') return renderProgress(t, solution.progress);
    if (solution.status !== 'ready')
      return paragraph(t.text(solution.status === 'unsolvable' ? 'reviewNone' : 'loadFailed'));

    const label = t.text('reviewPlayer');
    const names = displayNames(t, playersOf(this.game));
    const chooser = html`<div class="group">${labelled(
      label,
      select(label, [...names.entries()], this.seat, (seat) => (this.seat = seat)),
    )}</div>`;
    const list = renderMistakes(t, solution.strategy, this.#listed, (index) => this.#retry(solution, names, index));
    return html`${names.length > 1 ? chooser : nothing}
    ${renderFigures(t, solution.strategy, state.cards[this.seat].total, this.reviews![this.seat])}
    ${subheading(t.text('reviewCostliest'))}
    ${this.#listed.length ? keyed(this.seat, list) : paragraph(t.text('reviewPerfect'))}`;
  }

  /** Leads from this mistake through all the others. */
  #retry(solution: ReadySolution, names: string[], first: number): void {
    const mistakes = [...this.#mistakes.slice(first), ...this.#mistakes.slice(0, first)];
    this.navigation.open('reviewRetry', { solution, mistakes, names });
  }
}

define('yahtzee-review-page', ReviewPage);
