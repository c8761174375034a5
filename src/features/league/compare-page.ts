import { html, nothing, type TemplateResult } from 'lit';
import { SolutionController } from '../../elements/panel/solution-controller.js';
import { action, paragraph } from '../../elements/panel/templates.js';
import '../../elements/shared/dice-row.js';
import { define } from '../../elements/shared/element.js';
import { renderProgress } from '../../elements/shared/progress.js';
import { span, type Content } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import type { DayDice } from '../../online/league-protocol.js';
import type { Rules } from '../../rules/types.js';
import { boxName } from '../../state/names.js';
import { sentences } from '../../state/sentences.js';
import { watchSolution } from '../../state/solver-downloads.js';
import { BasePage } from './base-page.js';
import { fetchDice, fetchTry } from './requests.js';
import { expertsRounds, roundsOf, type Roll, type Round } from './rounds.js';
import type { Comparison } from './standings.js';
import { nameWords, tryWords } from './words.js';

interface Column {
  readonly name: string;
  /** The expert's column has its room before it has these. */
  readonly rounds?: readonly Round[];
}

function renderRoll(t: Translator, { faces, held }: Roll): TemplateResult {
  const kept = held?.length ? t.text('holding', { faces: t.numbers(held.map((die) => faces[die])) }) : undefined;
  const label = sentences(t.text('rolled', { faces: t.numbers(faces) }), kept);
  return html`<yahtzee-dice-row role="img" aria-label=${label} .faces=${faces} .held=${held}></yahtzee-dice-row>`;
}

function renderRound(t: Translator, rules: Rules, round?: Round): TemplateResult {
  if (!round) return html`<td></td>`;
  return html`<td>
    <div class="rolls ${rules.dice === 6 ? 'six' : ''}">${round.rolls.map((roll) => renderRoll(t, roll))}</div>
    ${span(t.text('scored', { box: boxName(t, rules, round.category), points: round.points }), 'written')}
    ${span(t.text('totalNow', { total: round.total }), 'so-far')}
  </td>`;
}

/** One day's games side by side, round by round: the reader's, another member's and the expert's. */
export class ComparePage extends BasePage {
  static override properties = { games: { state: true }, expert: { state: true } };

  declare comparison: Comparison;
  declare private games?: { rules: Rules; own?: Round[]; other?: Round[] };
  /** It is absent while it is being worked out. */
  declare private expert?: Round[] | 'unavailable';
  readonly #solver = new SolutionController(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.comparison ??= this.play.comparison!;
    this.#load();
  }

  protected override render(): TemplateResult {
    const { t } = this.screen;
    const { games, comparison } = this;
    const { name = '' } = this.play.membership.find(comparison.league) ?? {};
    const title = paragraph(
      sentences(`${tryWords(t, { name, day: comparison.day })}.`, t.text('league:faded')),
      'aside',
    );
    if (games) return html`${title} ${this.#renderTable(games.rules)} ${this.#renderExpertsState()}`;
    if (!this.problem) return html`${title} ${paragraph(t.text('online:checking'))}`;
    return html`${title} ${this.renderProblem()}
    ${this.problem === 'online:gone' ? nothing : action(t.text('retry'), () => this.#load(), 'main')}`;
  }

  get #columns(): Column[] {
    const { t } = this.screen;
    const { expert, comparison } = this;
    const { own, other } = this.games!;
    return [
      own && { name: t.text('you'), rounds: own },
      other && { name: nameWords(t, comparison.other!), rounds: other },
      own && expert !== 'unavailable' && { name: t.text('level:expert'), rounds: expert },
    ].filter((column) => !!column);
  }

  #renderTable(rules: Rules): TemplateResult {
    const { t } = this.screen;
    const columns = this.#columns;
    const heading = ({ name, rounds }: Column): TemplateResult =>
      html`<th scope="col"><bdi .textContent=${name}></bdi> ${span(rounds ? t.number(rounds.at(-1)!.total) : '…', 'final')}</th>`;
    const round = (index: number): TemplateResult => {
      const words = t.text('round', { round: index + 1, rounds: rules.categories.length });
      return html`<tbody>
        <tr><th scope="rowgroup" colspan=${columns.length} .textContent=${words}></th></tr>
        <tr>${columns.map(({ rounds }) => renderRound(t, rules, rounds?.[index]))}</tr>
      </tbody>`;
    };
    return html`<table class="league-rounds" aria-label=${t.text('league:compare')}>
      <thead><tr>${columns.map(heading)}</tr></thead>
      ${rules.categories.map((_, index) => round(index))}
    </table>`;
  }

  #renderExpertsState(): Content {
    const { t } = this.screen;
    const { solution } = this.#solver;
    if (this.expert === 'unavailable') return paragraph(t.text('league:noExpert'), 'aside');
    return solution?.status === 'solving' ? renderProgress(t, solution.progress) : nothing;
  }

  #load(): void {
    const { api } = this.play.account;
    const { league, day, own, other } = this.comparison;
    void this.attempt(async () => {
      const [mine, theirs] = await Promise.all(
        [own, other?.game].map(async (game) => (game ? (await fetchTry(api, game)).log.engine : undefined)),
      );
      const { rules } = (mine ?? theirs)!;
      this.games = { rules, own: mine && roundsOf(mine), other: theirs && roundsOf(theirs) };
      // The server gives the faces only to somebody who has played that day.
      if (!mine) return;
      const dice = await fetchDice(api, league, day).catch(() => undefined);
      if (!dice) this.expert = 'unavailable';
      else if (this.isConnected) this.#playExpert(rules, dice);
    });
  }

  #playExpert(rules: Rules, dice: DayDice): void {
    this.#solver.watch(watchSolution, rules, (solution) => {
      this.expert = (solution.status === 'ready' && expertsRounds(solution, rules, dice)) || 'unavailable';
    });
  }
}

define('yahtzee-league-compare-page', ComparePage);
