import { html, nothing, type TemplateResult } from 'lit';
import { displayNames } from '../common/names.js';
import { boxPart, NOTICE_PARTS, PANEL_PARTS, PLAYER_PARTS, SCORECARD_PARTS } from '../common/parts.js';
import { icon, type Content } from '../common/templates.js';
import { renderMessage } from '../message/message.js';
import '../notices/notice-list.js';
import type { Notice } from '../notices/notices.js';
import '../players/player-tabs.js';
import type { CategorySelectDetail } from '../scorecard/scorecard.js';
import { renderTray } from '../tray/tray.js';
import { renderActions } from './actions.js';
import type { Screen } from './screen.js';

function renderTop({ t, page, view, openPanel }: Screen): Content {
  const heading = page.heading ?? t.text('heading').trim();
  if (!heading && page.noMenu) return nothing;
  const menuButton = (): TemplateResult =>
    html`<button
      part="menu-button"
      class="menu-button"
      tabindex="0"
      aria-label=${t.text('menu')}
      aria-haspopup="dialog"
      aria-disabled=${view.rolling}
      @click=${() => view.rolling || openPanel('menu')}
    >${icon('M5 7h14M5 12h14M5 17h14')}</button>`;
  return html`<div class="top">
    ${heading ? html`<h2 part="heading" .textContent=${heading}></h2>` : nothing} ${page.noMenu ? nothing : menuButton()}
  </div>`;
}

function renderPlayers({ t, view, controls }: Screen, names: string[]): Content {
  if (names.length < 2) return nothing;
  return html`<yahtzee-player-tabs
    exportparts=${PLAYER_PARTS.join()}
    .t=${t}
    .view=${view}
    .names=${names}
    @show-card=${(event: CustomEvent<number>) => controls.pressPlayer(event.detail)}
  ></yahtzee-player-tabs>`;
}

function renderScorecard({ view, switches, advice, controls }: Screen, names: string[]): TemplateResult {
  const { rules, state, refusals } = view;
  const best = advice?.status === 'ready' ? advice.best : undefined;
  return html`<yahtzee-scorecard
    exportparts=${[...SCORECARD_PARTS, ...rules.categories.map(({ id }) => boxPart(id))].join()}
    .rules=${rules}
    .state=${refusals.score ? { ...state, options: {} } : state}
    .player=${view.viewedPlayer}
    .runningTotals=${switches.runningTotals}
    .names=${names}
    .newest=${view.newestBoxes}
    .suggested=${best?.type === 'score' ? best.category : undefined}
    @yahtzee-category-select=${(event: CustomEvent<CategorySelectDetail>) => controls.pressBox(event.detail.category)}
    @key-refused=${(event: CustomEvent<CategorySelectDetail>) => controls.explainBox(event.detail.category)}
  ></yahtzee-scorecard>`;
}

function renderPanel({
  panel,
  panelRequests,
  t,
  page,
  game,
  settings,
  switches,
  statistics,
  history,
}: Screen): Content {
  if (!panel) return nothing;
  return html`<yahtzee-panel
    exportparts=${PANEL_PARTS.join()}
    .firstPage=${panel}
    .state=${{ t, page, game, settings, switches, statistics, history }}
    .requests=${panelRequests}
  ></yahtzee-panel>`;
}

function renderNotices({ t, notices }: Screen): Content {
  if (!notices.open.length) return nothing;
  return html`<yahtzee-notice-list
    exportparts=${NOTICE_PARTS.join()}
    .t=${t}
    .notices=${notices.open}
    @retry-downloads=${() => notices.retryDownloads()}
    @dismiss-notice=${(event: CustomEvent<Notice>) => notices.dismiss(event.detail)}
  ></yahtzee-notice-list>`;
}

/** The whole game. It only reads the screen that it is given. */
export function renderGame(screen: Screen, onKey: (event: KeyboardEvent) => void): TemplateResult {
  const { t, view, panel } = screen;
  const names = displayNames(t, view.players);
  return html`<div class="root" lang=${t.lang} dir=${t.dir}>
    <div part="base" class="base ${panel ? 'covered' : ''}">
      <div class="game" tabindex="-1" role="group" aria-label=${t.text('game')} ?inert=${!!panel} @keydown=${onKey}>
        ${renderTop(screen)} ${renderTray(screen)}
        <div class="side">${renderActions(screen)}${renderMessage(screen)}</div>
        ${renderPlayers(screen, names)} ${renderScorecard(screen, names)}
      </div>
      ${renderPanel(screen)} ${renderNotices(screen)} ${screen.liveRegion}
    </div>
  </div>`;
}
