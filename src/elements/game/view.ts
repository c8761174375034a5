import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../engine/types.js';
import { isOn } from '../common/flag.js';
import { span } from '../common/words.js';
import type { CategorySelectDetail } from '../scorecard/scorecard.js';
import { totals } from '../scorecard/tables.js';
import type { Table } from './table.js';

type Content = TemplateResult | typeof nothing;

const CARD_PARTS = 'section,category,preview,box,box-written,total,bonus-progress,hint-mark';

/** A button that stays focusable when it is off, so that focus is never lost to the page. */
export const button = (part: string, label: string, on: boolean, press: () => void): TemplateResult =>
  html`<button part=${part} tabindex="0" aria-disabled=${!on} @click=${() => on && press()}>${span(label)}</button>`;

function renderTop(table: Table): Content {
  const { t, host, panels } = table;
  const heading = `${host.heading ?? t.text('heading')}`.trim();
  const menu = !isOn(host.noMenu);
  if (!heading && !menu) return nothing;
  const on = !table.tumble.frame;
  return html`<div class="top">
    ${heading ? html`<h2 part="heading" .textContent=${heading}></h2>` : nothing}
    ${
      menu
        ? html`<button
          part="menu-button"
          tabindex="0"
          aria-label=${t.text('menu')}
          aria-haspopup="dialog"
          aria-disabled=${!on}
          @click=${() => on && panels.use((loaded) => loaded.open('menu'))}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M5 7h14M5 12h14M5 17h14" /></svg>
        </button>`
        : nothing
    }
  </div>`;
}

function renderStatus(table: Table, state: GameState): TemplateResult {
  const { t, session, engine, narrator, controls } = table;
  const { rules } = engine;
  const notes = [t.text(`rules:${rules.id}`)];
  if (session.dailyDate) notes.push(t.text('daily'));
  if (session.save.assisted) notes.push(t.text('assisted'));
  const left = state.status === 'over' || controls.onPad ? '' : t.text('rollsLeft', { count: state.rollsLeft });
  return html`<div part="status">
    <p>
      ${span(narrator.standing(state), state.status === 'over' ? 'turn' : 'turn one-line')} ${span(left, 'left')}
    </p>
    <p class="small">
      ${span(t.text('round', { round: state.round, rounds: rules.categories.length }), 'left')} ${span(notes.join(' · '))}
    </p>
  </div>`;
}

function renderDice(table: Table, { dice, held }: GameState): TemplateResult {
  const { t, controls, tumble } = table;
  const pad = controls.onPad ? table.pad.want() : undefined;
  return html`<div class="dice" role="group" aria-label=${t.text('dice')}>
    ${(pad?.faces ?? dice).map(
      (face, index) =>
        html`<yahtzee-die
          exportparts="die,die-held,die-mark,pip,hint-mark"
          class=${pad?.cursor === index ? 'cursor' : ''}
          .position=${index + 1}
          .value=${face}
          .held=${held[index]}
          .rolling=${!!tumble.frame && !held[index]}
          .disabled=${!pad && !controls.canHold}
          @yahtzee-die-toggle=${() => controls.pressDie(index)}
        ></yahtzee-die>`,
    )}
  </div>`;
}

/** The button after the roll button. It is one element whatever it does, so that it keeps focus. */
function renderHelper(table: Table): Content {
  const { t, company, controls, engine, advisor } = table;
  const hurry = button('hurry-button', t.text('hurry'), !!table.computerLevel, () =>
    company.use(({ computer }) => computer.hurry()),
  );
  if (table.computerLevel) return hurry;
  if (table.attributes.get('coach') === 'off') return engine.players.some(({ computer }) => computer) ? hurry : nothing;
  if (engine.state.status === 'over') {
    return button('review-button', t.text('review'), true, () => table.panels.use((panels) => panels.open('review')));
  }
  return button('hint-button', t.text('hint'), controls.canScore, () => {
    table.hintFor = engine.state.dice;
    advisor.use((loaded) => loaded.ask());
    table.update();
  });
}

function renderActions(table: Table): TemplateResult {
  const { t, controls, engine, session } = table;
  const over = engine.state.status === 'over';
  const pad = controls.onPad ? table.pad.value : undefined;
  const share = over && session.dailyDate ? table.share.want() : undefined;
  return html`${table.settings.on('scorePad') && !over ? table.pad.want()?.renderKeys() : nothing}
    <div class="actions">
      ${share?.renderButton() ?? button('undo-button', t.text('undo'), controls.canUndo, () => controls.undo())}
      ${pad?.renderDelete() ?? button('roll-button', t.text(over ? 'newGame' : 'roll'), controls.canRoll, () => controls.roll())}
      ${renderHelper(table)}
    </div>`;
}

function renderMessage(table: Table, state: GameState): TemplateResult {
  const { t, narrator, controls, advisor } = table;
  const joker = narrator.joker(state);
  const advice =
    (table.hintWanted || table.computerLevel ? advisor.want()?.render() : undefined) ??
    (table.hintWanted && advisor.failed ? html`<p part="hint">${span(t.text('noHint'))}</p>` : undefined);
  const next = controls.onPad
    ? table.pad.value?.prompt
    : controls.free
      ? t.text(
          state.status === 'over' ? 'gameOver' : !state.dice[0] ? 'askRoll' : state.rollsLeft ? 'askHold' : 'askScore',
        )
      : '';

  return html`<div part="message">
    <p class=${narrator.celebrating ? 'news moment' : 'news'} .textContent=${narrator.news?.() ?? ''}></p>
    <p class=${joker ? 'news' : ''} .textContent=${joker || (advice ? '' : (next ?? ''))}></p>
    ${advice}${table.share.value?.renderText()}
  </div>`;
}

function renderNotices({ t, notices, pad, company }: Table): TemplateResult[] {
  // The game can't do without these two, so the offer to try again has to stay.
  const stuck = pad.failed || company.failed;
  return [...notices.open].map(
    (key) =>
      html`<div part="notice" class="actions">
        ${span(t.text(key))}
        ${key === 'loadFailed' ? button('notice-button', t.text('retry'), true, () => notices.retry()) : nothing}
        ${button('notice-button', t.text('close'), !stuck, () => notices.dismiss(key))}
      </div>`,
  );
}

export function renderTable(table: Table): TemplateResult {
  const { t, engine, narrator, controls, tumble, settings } = table;
  const state = tumble.frame ?? engine.state;
  const panel = table.panels.value?.render();
  const company = engine.players[1] || engine.players[0].computer ? table.company.want() : undefined;
  // Two templates in turn, so that each moment gets a new element and its animation starts afresh.
  const party = narrator.moments % 2 ? html`<i class="party"></i>` : html`<b class="party"></b>`;
  const ids = [...Object.keys(totals), ...engine.rules.categories.map(({ id }) => id)];

  return html`<div class="root" lang=${t.lang} dir=${t.dir}>
    <div part="base">
      <div
        class="game"
        tabindex="-1"
        role="group"
        aria-label=${t.text('game')}
        ?inert=${!!panel}
        @keydown=${(event: KeyboardEvent) => controls.key(event)}
      >
        ${renderTop(table)}
        <div part="tray" .style=${`--_roll:${table.attributes.get('rollDuration')}ms`}>
          ${renderStatus(table, state)}${renderDice(table, state)}${narrator.celebrating ? party : nothing}
        </div>
        <div class="side">${renderActions(table)}${renderMessage(table, state)}</div>
        ${company?.renderSeats()}
        <yahtzee-scorecard
          exportparts="${CARD_PARTS},${ids.join()}"
          .rules=${engine.rules}
          .state=${controls.canScore ? state : { ...state, options: {} }}
          .player=${company?.viewed}
          .runningTotals=${settings.on('runningTotals')}
          @yahtzee-category-select=${(event: CustomEvent<CategorySelectDetail>) => controls.score(event.detail.category)}
        ></yahtzee-scorecard>
      </div>
      ${panel}
      ${renderNotices(table)}
      ${narrator.region}
    </div>
  </div>`;
}
