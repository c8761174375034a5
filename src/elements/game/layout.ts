import { html, nothing, type TemplateResult } from 'lit';
import type { WrittenBox } from '../../engine/correct.js';
import { displayNames, playersOf } from '../../state/names.js';
import type { Notice } from '../../state/notices.js';
import { sentences } from '../../state/sentences.js';
import { partsOf } from '../scorecard/cells.js';
import type { CategorySelectDetail } from '../scorecard/scorecard.js';
import { allAt, firstAt, type NoticeView, type Screen } from '../shared/feature.js';
import { isLongCard } from '../shared/long-card.js';
import { NOTICE_PARTS, ONLINE_PARTS, PANEL_PARTS, PLAYER_PARTS, SCORECARD_PARTS } from '../shared/parts.js';
import { classNames, icon, type Content } from '../shared/templates.js';
import { renderActions } from './actions.js';
import { renderMessage } from './message.js';
import './notice-list.js';
import './player-tabs.js';
import { renderTray } from './tray.js';

/** The page's own heading, or else the name of the game that is being played. */
function headingOf({ t, config, view }: Screen): string {
  if (config.heading !== undefined) return config.heading;
  const ownName = { yatzy: 'Yatzy', yacht: 'Yacht', 'maxi-yatzy': 'Maxi Yatzy' }[view.rules.extends as string];
  return t.text('heading', ownName && !t.isSiteMessage('game') ? { game: t.boxLabel(ownName) } : {}).trim();
}

function renderTop(screen: Screen): TemplateResult {
  const { t, config, view, store } = screen;
  const heading = headingOf(screen);
  const menuButton = (): TemplateResult =>
    html`<button
      part="menu-button"
      class="menu-button"
      tabindex="0"
      aria-label=${t.text('menu')}
      aria-haspopup="dialog"
      aria-disabled=${view.rolling}
      @click=${() => store.dispatch({ type: 'press-menu' })}
    >${icon('M5 7h14M5 12h14M5 17h14')}</button>`;
  return html`<div class="top ${!heading && config.noMenu ? 'bare' : ''}">
    <slot name="heading">${heading ? html`<h2 part="heading" .textContent=${heading}></h2>` : nothing}</slot>
    ${firstAt(screen, 'top')} ${config.noMenu ? nothing : menuButton()}
  </div>`;
}

function renderPlayers({ t, view, options, switches, store }: Screen, names: string[]): Content {
  if (names.length < 2) return nothing;
  return html`<yahtzee-player-tabs
    exportparts=${[...PLAYER_PARTS, 'total', 'grand-total'].join()}
    .t=${t}
    .view=${view}
    .options=${options}
    .names=${names}
    .showsGrandTotals=${switches.runningTotals || view.state.status === 'over'}
    @show-card=${(event: CustomEvent<number>) => store.dispatch({ type: 'press-player', player: event.detail })}
  ></yahtzee-player-tabs>`;
}

function renderScorecard(screen: Screen, names: string[]): TemplateResult {
  const { game, view, options, switches, store } = screen;
  const { rules, state, refusals } = view;
  return html`<yahtzee-scorecard
    exportparts=${[...SCORECARD_PARTS, ...new Set(rules.categories.flatMap(partsOf))].join()}
    .rules=${rules}
    .state=${refusals.score ? { ...state, options: {} } : state}
    .player=${view.viewedPlayer}
    .runningTotals=${switches.runningTotals}
    .seats=${playersOf(game).map(({ computer, serverBoxes }, seat) => ({
      name: names[seat],
      newest: view.newestBoxes[seat],
      serverBoxes,
      correctable: options.scorePad && !computer && !view.rolling,
    }))}
    .suggested=${firstAt(screen, 'advice')?.category}
    @yahtzee-category-select=${(event: CustomEvent<CategorySelectDetail>) => store.dispatch({ type: 'press-box', category: event.detail.category })}
    @key-refused=${(event: CustomEvent<CategorySelectDetail>) => store.dispatch({ type: 'press-box', category: event.detail.category, off: true })}
    @correct-box=${({ detail: box }: CustomEvent<WrittenBox>) => store.dispatch({ type: 'press-written-box', box })}
  ></yahtzee-scorecard>`;
}

/** The element comes with the first feature that has a page. */
function renderPanel(screen: Screen): Content {
  if (!screen.panel) return nothing;
  return html`<yahtzee-panel exportparts=${[...PANEL_PARTS, ...ONLINE_PARTS].join()} .screen=${screen}><slot name="menu"></slot></yahtzee-panel>`;
}

function describeNotice({ t, isUnsaved, store }: Screen, notice: Notice): NoticeView {
  // After a new release the old files may be gone for good, and only a reload fetches the new ones. Offline, a reload
  // could lose the page itself.
  const offersReload = notice === 'loadFailed' && navigator.onLine;
  const choices = [
    notice === 'loadFailed' && { label: t.text('retry'), onPress: () => store.dispatch({ type: 'retry-downloads' }) },
    offersReload && { label: t.text('reload'), onPress: () => location.reload() },
    { label: t.text('close'), onPress: () => store.dispatch({ type: 'dismiss', notice }) },
  ];
  const text = sentences(t.text(notice), offersReload && isUnsaved && t.text('reloadEndsGame'));
  return { text, choices: choices.filter((offered) => !!offered) };
}

function renderNotices(screen: Screen): Content {
  const notices = [
    ...screen.notices.map((notice) => describeNotice(screen, notice)),
    ...allAt(screen, 'notices').flat(),
  ];
  if (!notices.length) return nothing;
  return html`<yahtzee-notice-list exportparts=${NOTICE_PARTS.join()} .notices=${notices}></yahtzee-notice-list>`;
}

/** The whole game. It only reads the screen that it is given. */
export function renderGame(screen: Screen, liveRegion: Element, onKey: (event: KeyboardEvent) => void): TemplateResult {
  const { t, view, panel } = screen;
  const names = displayNames(t, view.players);
  const atBottom = screen.dicePosition === 'bottom';
  const players = renderPlayers(screen, names);
  const play = html`<div class="play">
    ${atBottom ? players : nothing} ${renderTray(screen)}
    <div class="side">${renderActions(screen)}${renderMessage(screen)}</div>
    ${atBottom ? nothing : players}
  </div>
  ${firstAt(screen, 'section')}`;
  const classes = {
    base: true,
    covered: !!panel,
    'dice-at-bottom': atBottom,
    long: isLongCard(view.rules),
    over: view.state.status === 'over',
  };
  // The dice move in the DOM, and not only on screen, so that Tab follows the eye.
  return html`<div class="root" lang=${t.lang} dir=${t.dir}>
    <div part="base" class=${classNames(classes)}>
      <div class="game" tabindex="-1" role="group" aria-label=${t.text('game')} ?inert=${!!panel} @keydown=${onKey}>
        ${renderTop(screen)} ${atBottom ? nothing : play} ${renderScorecard(screen, names)} ${atBottom ? play : nothing}
      </div>
      ${firstAt(screen, 'board')} ${renderPanel(screen)} ${renderNotices(screen)} ${liveRegion}
    </div>
  </div>`;
}
