import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { WrittenBox } from '../../engine/correct.js';
import '../celebration/celebration.js';
import { displayNames } from '../common/names.js';
import { NOTICE_PARTS, ONLINE_PARTS, PANEL_PARTS, PLAYER_PARTS, SCORECARD_PARTS } from '../common/parts.js';
import { icon, type Content } from '../common/templates.js';
import { renderMessage } from '../message/message.js';
import '../notices/notice-list.js';
import '../players/player-tabs.js';
import { partsOf } from '../scorecard/cells.js';
import type { CategorySelectDetail } from '../scorecard/scorecard.js';
import { renderTray } from '../tray/tray.js';
import { renderActions } from './actions.js';
import type { Screen } from './screen.js';
import { isLongCard, uncoverFocus } from './sticky-dice.js';

/** The page's own heading, or else the name of the game that is being played. */
function headingOf({ t, page, view }: Screen): string {
  if (page.heading !== undefined) return page.heading;
  const ownName = { yatzy: 'Yatzy', yacht: 'Yacht', 'maxi-yatzy': 'Maxi Yatzy' }[view.rules.extends as string];
  return t.text('heading', ownName && !t.isSiteMessage('game') ? { game: t.boxLabel(ownName) } : {}).trim();
}

function renderTop(screen: Screen): TemplateResult {
  const { t, page, view, controls, openPanel } = screen;
  const heading = headingOf(screen);
  const menuButton = (): TemplateResult =>
    html`<button
      part="menu-button"
      class="menu-button"
      tabindex="0"
      aria-label=${t.text('menu')}
      aria-haspopup="dialog"
      aria-disabled=${view.rolling}
      @click=${() => controls.refusesWhileRolling() || openPanel({ page: 'menu', opener: '.menu-button' })}
    >${icon('M5 7h14M5 12h14M5 17h14')}</button>`;
  return html`<div class="top ${!heading && page.noMenu ? 'bare' : ''}">
    <slot name="heading">${heading ? html`<h2 part="heading" .textContent=${heading}></h2>` : nothing}</slot>
    ${page.noMenu ? nothing : menuButton()}
  </div>`;
}

function renderPlayers({ t, view, options, controls }: Screen, names: string[]): Content {
  if (names.length < 2) return nothing;
  return html`<yahtzee-player-tabs
    exportparts=${PLAYER_PARTS.join()}
    .t=${t}
    .view=${view}
    .options=${options}
    .names=${names}
    @show-card=${(event: CustomEvent<number>) => controls.pressPlayer(event.detail)}
  ></yahtzee-player-tabs>`;
}

function renderScorecard(
  { game, view, options, switches, advice, controls, openPanel }: Screen,
  names: string[],
): TemplateResult {
  const { rules, players, state, refusals } = view;
  const best = advice?.status === 'ready' ? advice.best : undefined;
  const correct = (event: CustomEvent<WrittenBox>): void => {
    if (controls.mayCorrect()) openPanel({ page: 'correction', opener: 'yahtzee-scorecard', box: event.detail });
  };
  return html`<yahtzee-scorecard
    exportparts=${[...SCORECARD_PARTS, ...new Set(rules.categories.flatMap(partsOf))].join()}
    .rules=${rules}
    .state=${refusals.score ? { ...state, options: {} } : state}
    .player=${view.viewedPlayer}
    .runningTotals=${switches.runningTotals}
    .seats=${players.map(({ computer }, seat) => ({
      name: names[seat],
      computer,
      newest: view.newestBoxes[seat],
      serverBoxes: game.online?.serverBoxes?.[seat],
      correctable: options.scorePad && !computer && !view.rolling,
    }))}
    .suggested=${best?.type === 'score' ? best.category : undefined}
    @yahtzee-category-select=${(event: CustomEvent<CategorySelectDetail>) => controls.pressBox(event.detail.category)}
    @key-refused=${(event: CustomEvent<CategorySelectDetail>) => controls.explainBox(event.detail.category)}
    @correct-box=${correct}
    @focusin=${uncoverFocus}
  ></yahtzee-scorecard>`;
}

function renderPanel(screen: Screen): Content {
  const { panel: opening, t, page, game, settings, switches, dicePosition, statistics, history, waiting } = screen;
  const { onlinePlay } = screen;
  if (!opening) return nothing;
  return html`<yahtzee-panel
    exportparts=${[...PANEL_PARTS, ...ONLINE_PARTS].join()}
    .state=${{ opening, t, page, game, settings, switches, dicePosition, statistics, history, waiting, onlinePlay }}
    .requests=${screen.panelRequests}
  ><slot name="menu"></slot></yahtzee-panel>`;
}

function renderNotices({ notices }: Screen): Content {
  if (!notices.length) return nothing;
  return html`<yahtzee-notice-list exportparts=${NOTICE_PARTS.join()} .notices=${notices}></yahtzee-notice-list>`;
}

function renderCelebration({ t, commentary: { celebration } }: Screen): unknown {
  if (celebration?.size !== 'board') return nothing;
  return keyed(celebration, html`<yahtzee-celebration .headline=${celebration.headline(t)}></yahtzee-celebration>`);
}

/** The whole game. It only reads the screen that it is given. */
export function renderGame(screen: Screen, onKey: (event: KeyboardEvent) => void): TemplateResult {
  const { t, view, panel } = screen;
  const names = displayNames(t, view.players);
  const atBottom = screen.dicePosition === 'bottom';
  const play = html`<div class="play">
    ${renderTray(screen)}
    <div class="side">${renderActions(screen)}${renderMessage(screen)}</div>
  </div>`;
  // The dice move in the DOM, and not only on screen, so that Tab follows the eye.
  return html`<div class="root" lang=${t.lang} dir=${t.dir}>
    <div part="base" class=${classMap({ base: true, covered: !!panel, 'dice-at-bottom': atBottom, long: isLongCard(view.rules) })}>
      <div class="game" tabindex="-1" role="group" aria-label=${t.text('game')} ?inert=${!!panel} @keydown=${onKey}>
        ${renderTop(screen)} ${atBottom ? nothing : play} ${renderPlayers(screen, names)}
        ${renderScorecard(screen, names)} ${atBottom ? play : nothing}
      </div>
      ${renderCelebration(screen)} ${renderPanel(screen)} ${renderNotices(screen)} ${screen.liveRegion}
    </div>
  </div>`;
}
