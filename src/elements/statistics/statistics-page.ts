import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { sum } from '../../rules/data.js';
import { ruleSetIds, ruleSets } from '../../rules/sets.js';
import { statisticsFormat, type Result, type Tally } from '../../storage/statistics-format.js';
import { tallyKey } from '../../storage/statistics.js';
import { tenths } from '../coach/move-words.js';
import { renderProgress } from '../coach/progress.js';
import { define } from '../common/element.js';
import { playerName } from '../common/names.js';
import { PanelPage } from '../panels/page.js';
import { SolutionController } from '../panels/solution-controller.js';
import { action, chart, figures, labelled, paragraph, select, subheading } from '../panels/templates.js';
import { addPointsLost, unreviewedRules } from './points-lost.js';

const HIGH_SCORES = 10;

function renderHighScores(t: Translator, high: Result[]): TemplateResult {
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

function renderTally(t: Translator, tally: Tally, hasBonus: boolean): TemplateResult {
  const { games, cards, points, bonuses, yahtzees, high, recent } = tally;
  const lost = recent.flatMap((result) => result.lost ?? []);
  const lostPerGame = sum(lost) / lost.length;
  return html`${figures([
    [t.text('games'), t.number(games)],
    [t.text('average'), tenths(t, points / cards)],
    [t.text('best'), high[0] ? t.number(high[0].total) : '–'],
    ...(hasBonus ? [[t.text('bonusRate'), t.number(bonuses / cards, { style: 'percent' })] as const] : []),
    [t.text('yahtzees'), t.number(yahtzees)],
    ...(lost.length ? [[t.text('lostPerGame'), tenths(t, lostPerGame)] as const] : []),
  ])}
  ${chart(
    t,
    t.text('recentScores'),
    recent.map(({ total }) => total),
    points / cards,
  )}
  ${lost.length > 1 ? chart(t, t.text('recentLost'), lost, lostPerGame) : nothing} ${high.length ? renderHighScores(t, high) : nothing} ${paragraph(t.text('highScoresNote'), 'aside')}`;
}

/** The statistics and high scores, one rule set at a time. */
export class StatisticsPage extends PanelPage {
  static override properties = { key: { state: true } };

  /** The key of the tally on show. */
  declare private key: string;
  readonly #solver = new SolutionController(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.#show(this.key ?? tallyKey(this.state.game.engine.rules));
  }

  protected override render(): TemplateResult {
    const { key } = this;
    const { t, game, statistics } = this.state;
    const { solution } = this.#solver;
    const tally = statistics.tallies.find(({ rules }) => rules === key);
    const known = [game.engine.rules, ...Object.values(ruleSets)].find((rules) => tallyKey(rules) === key);
    return html`<div class="group">
        ${labelled(
          t.text('rules'),
          select(t.text('rules'), this.#ruleOptions(), key, (chosen) => this.#show(chosen)),
        )}
      </div>
      ${tally ? renderTally(t, tally, !!(known?.upperBonus ?? tally.bonuses)) : paragraph(t.text('noGames'))}
      ${solution?.status === 'solving' ? renderProgress(t, solution.progress) : nothing}
      ${statistics.tallies.length ? html`<div class="choices">${action(t.text('clear'), () => this.#clear())}</div>` : nothing}`;
  }

  #ruleOptions(): [key: string, name: string][] {
    const { t, game, statistics } = this.state;
    const keys = new Set([tallyKey(game.engine.rules), ...statistics.tallies.map(({ rules }) => rules)]);
    const house = [...keys].filter((key) => key.startsWith('house'));
    const houseName = (index: number): string => t.text('rules:house') + (index ? ` ${t.number(index + 1)}` : '');
    return [
      ...ruleSetIds.map((id): [string, string] => [id, t.text(`rules:${id}`)]),
      ...house.map((key, index): [string, string] => [key, houseName(index)]),
    ];
  }

  /** Brings up a tally, and has the points lost worked out for those of its games that lack them. */
  #show(key: string): void {
    const { page, statistics } = this.state;
    const rules = page.coach === 'off' ? undefined : unreviewedRules(statistics, key);
    this.key = key;
    if (!rules) return this.#solver.stop();
    this.#solver.watch(this.requests.watchSolution, rules, (solution) => {
      if ('retry' in solution) return;
      const strategy = solution.status === 'ready' ? solution.strategy : undefined;
      this.requests.changeStatistics((latest) => addPointsLost(latest, key, strategy));
    });
  }

  #clear(): void {
    const proceed = (): void => {
      // The ids stay, or the finished game on the table would be counted again.
      this.requests.changeStatistics(({ counted }) => ({ ...statisticsFormat.empty, counted }));
      this.navigation.back();
    };
    this.navigation.confirm({ title: 'clear', question: 'confirmClear', answer: 'clear', proceed });
  }
}

define('yahtzee-statistics-page', StatisticsPage);
