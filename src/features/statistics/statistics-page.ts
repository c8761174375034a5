import { html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { SolutionController } from '../../elements/panel/solution-controller.js';
import { action, chart, figures, labelled, paragraph, select, subheading } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { pointWords, tenths } from '../../elements/shared/number-words.js';
import { renderProgress } from '../../elements/shared/progress.js';
import { levels } from '../../engine/players.js';
import type { Translator } from '../../i18n/translator.js';
import { sum } from '../../rules/data.js';
import { ruleSetIds, ruleSets } from '../../rules/sets.js';
import { playerName } from '../../state/names.js';
import { solverFor } from '../../state/solver-downloads.js';
import { shownStatistics, statisticsOf } from '../../storage/counting.js';
import { finishedGamesOf } from '../../storage/finished-games.js';
import { allTallies, latestHouseRules } from '../../storage/ledgers.js';
import type { Score, Statistics, Tally } from '../../storage/statistics-types.js';
import { clearStatistics, tallyKey } from '../../storage/statistics.js';
import { addTallies } from '../../storage/tally.js';
import { latestGameStyles, pastGames, renderPastGames } from './latest-games.js';
import { addPointsLost, unreviewedRules } from './points-lost.js';

const HIGH_SCORES = 10;

function renderHighScores(t: Translator, high: readonly Score[]): TemplateResult {
  return html`${subheading(t.text('highScores'))}
    <ol class="scores">
      ${high.slice(0, HIGH_SCORES).map(
        ({ total, name, seat, time }) =>
          html`<li>
            <b .textContent=${t.number(total)}></b> <bdi .textContent=${playerName(t, name, seat)}></bdi>
            <span class="aside" .textContent=${new Date(time).toLocaleDateString(t.locale, { dateStyle: 'medium' })}></span>
          </li>`,
      )}
    </ol>`;
}

/** Wins, losses and ties against each level of computer that was played. */
function renderVersus(t: Translator, versus: Tally['versus']): TemplateResult | typeof nothing {
  const played = levels.filter((level) => versus[level]);
  if (!played.length) return nothing;
  const columns = ['wins', 'losses', 'ties'] as const;
  return html`<h3 id="versus" .textContent=${t.text('againstComputers')}></h3>
    <table aria-labelledby="versus">
      <thead>
        <tr>
          <th scope="col" .textContent=${t.text('versusLevel')}></th>
          ${columns.map((column) => html`<th scope="col" .textContent=${t.text(`versus:${column}`)}></th>`)}
        </tr>
      </thead>
      <tbody>
        ${played.map(
          (level) =>
            html`<tr>
              <th scope="row" .textContent=${t.text(`versus:${level}`)}></th>
              ${columns.map((column) => html`<td .textContent=${t.number(versus[level]![column])}></td>`)}
            </tr>`,
        )}
      </tbody>
    </table>`;
}

function renderTally(t: Translator, tally: Tally, hasBonus: boolean): TemplateResult {
  const { name, games, cards, points, bonuses, yahtzees, versus, high, recent } = tally;
  const lost = recent.flatMap((result) => result.lost ?? []);
  const lostPerGame = sum(lost) / lost.length;
  const exact = !recent.some(({ estimated }) => estimated);
  return html`${figures([
    [t.text('games'), t.number(name === undefined ? games : cards)],
    [t.text('average'), tenths(t, points / cards)],
    [t.text('best'), high[0] ? t.number(high[0].total) : '–'],
    ...(hasBonus ? [[t.text('bonusRate'), t.number(bonuses / cards, { style: 'percent' })] as const] : []),
    [t.text('yahtzees'), t.number(yahtzees)],
    ...(lost.length ? [[t.text('lostPerGame'), pointWords(t, exact, lostPerGame)] as const] : []),
  ])}
  ${renderVersus(t, versus)}
  ${chart(
    t,
    t.text('recentScores'),
    recent.map(({ total }) => total),
    points / cards,
  )}
  ${lost.length > 1 ? chart(t, t.text('recentLost'), lost, lostPerGame) : nothing} ${high.length ? renderHighScores(t, high) : nothing} ${paragraph(t.text('highScoresNote'), 'aside')} ${paragraph(t.text('highScoresLinkNote'), 'aside')}`;
}

/** The statistics and high scores, for one rule set and for everybody or one person. */
export class StatisticsPage extends PanelPage {
  static override styles = latestGameStyles;
  static override properties = { key: { state: true }, person: { state: true } };

  /** The key of the tally on show. */
  declare private key: string;
  /** The name of the person on show. Without one, the page shows everybody. */
  declare private person?: string;
  readonly #solver = new SolutionController(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.key ??= tallyKey(this.screen.game.engine.rules);
    // After the panel's render, which is what has put this page here.
    queueMicrotask(() => this.isConnected && this.#show(this.key));
  }

  protected override render(): TemplateResult {
    const { key } = this;
    const { t, game, data } = this.screen;
    const { solution } = this.#solver;
    const tallies = allTallies(this.#statistics.ledgers);
    const underRules = tallies.filter(({ rules }) => rules === key);
    const people = underRules.filter(({ name, cards }) => name !== undefined && cards > 0);
    const person = people.find(({ name }) => name === this.person);
    const tally = person ?? addTallies(underRules, key);
    const hasUnnamed = underRules.some(({ name }) => name === undefined);
    const known = [game.engine.rules, ...Object.values(ruleSets)].find((rules) => tallyKey(rules) === key);
    return html`<div class="group">
        ${labelled(
          t.text('rules'),
          select(t.text('rules'), this.#ruleOptions(tallies), key, (chosen) => this.#show(chosen)),
        )}
        ${people.length > 1 || (people.length && hasUnnamed) ? this.#renderPeople(people, person) : nothing}
      </div>
      ${person && hasUnnamed ? paragraph(t.text('olderGamesNote'), 'aside') : nothing}
      ${tally.cards ? renderTally(t, tally, !!(known?.upperBonus ?? tally.bonuses)) : paragraph(t.text('noGames'))}
      ${renderPastGames(t, pastGames(finishedGamesOf(data).value), (past) => this.navigation.open('finishedGame', { past }))}
      ${solution?.status === 'solving' ? renderProgress(t, solution.progress) : nothing}
      ${tallies.length ? html`<div class="choices">${action(t.text('clear'), () => this.#clear())}</div>` : nothing}`;
  }

  get #statistics(): Statistics {
    return shownStatistics(this.screen.data, this.screen.givenName);
  }

  #change(change: (statistics: Statistics) => Statistics): void {
    statisticsOf(this.screen.data).update(change);
    this.store.dispatch({ type: 'stored' });
  }

  #renderPeople(people: readonly Tally[], chosen?: Tally): TemplateResult {
    const { t } = this.screen;
    const options = people
      .map(({ name = '', recent, high }) => [name, playerName(t, name, (recent[0] ?? high[0])?.seat ?? 0)] as const)
      .sort(([, a], [, b]) => a.localeCompare(b, t.locale));
    const choose = (name: string): void => void (this.person = name || undefined);
    const label = t.text('statisticsOf');
    return labelled(label, select(label, [['', t.text('everybody')], ...options], chosen?.name ?? '', choose));
  }

  #ruleOptions(tallies: readonly Tally[]): [key: string, name: string][] {
    const { t, game } = this.screen;
    const keys = new Set([tallyKey(game.engine.rules), ...latestHouseRules(tallies)]);
    const house = [...keys].filter((key) => key.startsWith('house'));
    const houseName = (index: number): string => t.text('rules:house') + (index ? ` ${t.number(index + 1)}` : '');
    return [
      ...ruleSetIds.map((id): [string, string] => [id, t.text(`rules:${id}`)]),
      ...house.map((key, index): [string, string] => [key, houseName(index)]),
    ];
  }

  /** Brings up a tally, and has the points lost worked out for those of its games that lack them. */
  #show(key: string): void {
    const { config } = this.screen;
    const rules = config.coach === 'off' ? undefined : unreviewedRules(this.#statistics, key);
    this.key = key;
    if (!rules) return this.#solver.stop();
    this.#solver.watch(solverFor(this.store), rules, (solution) => {
      if ('retry' in solution) return;
      const strategy = solution.status === 'ready' ? solution.strategy : undefined;
      this.#change((latest) => addPointsLost(latest, key, strategy));
    });
  }

  #clear(): void {
    const proceed = (): void => {
      finishedGamesOf(this.screen.data).set([]);
      this.#change(clearStatistics);
      this.navigation.back();
    };
    this.navigation.confirm({ title: 'clear', question: 'confirmClear', answer: 'clear', proceed });
  }
}

define('yahtzee-statistics-page', StatisticsPage);
