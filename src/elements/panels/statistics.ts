import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { sum } from '../../rules/data.js';
import { ruleSetIds, ruleSets } from '../../rules/sets.js';
import { playerName } from '../common/words.js';
import { tenths } from '../extras/move-words.js';
import { tallyKey, type default as Records } from '../extras/records.js';
import type { Result, Tally } from '../extras/statistics-format.js';
import type { Page, default as Panels } from './panels.js';
import { action, chart, figures, labelled, paragraph, select, subheading } from './widgets.js';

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

export function statisticsPage(panels: Panels): Page {
  const { table } = panels;
  let key = tallyKey(table.engine.rules);
  table.records.use((records) => records.catchUp());

  /** Fills in the points lost, which wait for this page so that the solver isn't fetched for nothing. */
  function reviewGames(records: Records): TemplateResult | undefined {
    const rules = table.attributes.get('coach') === 'off' ? undefined : records.unreviewedRules(key);
    const advisor = rules && table.advisor.want();
    const solution = advisor?.solution(rules!);
    if (solution?.strategy || solution?.unsolvable) records.review(key, solution.strategy);
    else if (!solution?.error) return advisor?.renderProgress(solution);
  }

  function render(): TemplateResult {
    const { t, engine } = table;
    const records = table.records.value;
    if (!records) return html``;
    const progress = reviewGames(records);
    const { tallies } = records.data;
    const tally = tallies.find(({ rules }) => rules === key);

    const house = [...new Set([tallyKey(engine.rules), ...tallies.map(({ rules }) => rules)])].filter((id) =>
      id.startsWith('house'),
    );
    const options = [
      ...ruleSetIds.map((id) => [id, t.text(`rules:${id}`)] as const),
      ...house.map((id, index) => [id, `${t.text('rules:house')}${index ? ` ${t.number(index + 1)}` : ''}`] as const),
    ];
    const choose = (chosen: string): void => {
      key = chosen;
      table.update();
    };
    const known = [engine.rules, ...Object.values(ruleSets)].find((rules) => tallyKey(rules) === key);
    const clear = (): void =>
      panels.confirm('clear', 'confirmClear', 'clear', () => {
        records.clear();
        panels.back();
      });

    return html`<div class="group">${labelled(t.text('rules'), select<string>(t.text('rules'), options, key, choose))}</div>
      ${tally ? renderTally(t, tally, !!(known?.upperBonus ?? tally.bonuses)) : paragraph(t.text('noGames'))} ${progress}
      ${tallies.length ? html`<div class="choices">${action(t.text('clear'), clear)}</div>` : nothing}`;
  }

  return { title: 'statistics', render };
}
