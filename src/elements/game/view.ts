import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../engine/types.js';
import type { Hint } from '../extras/advisor.js';
import { isOn } from '../common/flag.js';
import { span } from '../common/words.js';
import type { CategorySelectDetail } from '../scorecard/scorecard.js';
import { totals } from '../scorecard/tables.js';
import type { Table } from './table.js';

type Content = TemplateResult | typeof nothing;

const CARD_PARTS = 'section,category,preview,box,total,bonus-progress,player,player-current';

/** A button that stays focusable when it is off, so that focus is never lost to the page. */
export const button = (part: string, label: string, on: boolean, press: () => void): TemplateResult =>
  html`<button part=${part} tabindex="0" aria-disabled=${!on} @click=${() => on && press()}>${span(label)}</button>`;

function renderTop(table: Table): Content {
  const { t, host, panels } = table;
  const heading = (host.heading ?? t.text('heading')).trim();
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
  const left =
    state.status === 'over'
      ? t.text('gameOver')
      : controls.onPad
        ? ''
        : t.text('rollsLeft', { count: state.rollsLeft });
  return html`<div part="status">
    <p>
      ${span(narrator.standing(state), state.status === 'over' ? 'turn' : 'turn one-line')} ${span(left, 'left')}
    </p>
    <p class="small">
      ${span(t.text('round', { round: state.round, rounds: rules.categories.length }), 'left')} ${span(notes.join(' · '))}
    </p>
  </div>`;
}

function renderDice(table: Table, { dice, held }: GameState, hint?: Hint): TemplateResult {
  const { t, controls, tumble } = table;
  const pad = controls.onPad ? table.pad.want() : undefined;
  return html`<div class="dice" role="group" aria-label=${t.text('dice')}>
    ${(pad?.faces ?? dice).map(
      (face, index) =>
        html`<yahtzee-die
          exportparts="die,die-held,die-mark,pip"
          class=${pad?.cursor === index ? 'cursor' : ''}
          .position=${index + 1}
          .value=${face}
          .held=${held[index]}
          .rolling=${!!tumble.frame && !held[index]}
          .suggested=${!!hint?.dice?.[index]}
          .disabled=${!pad && !controls.canHold}
          @yahtzee-die-toggle=${() => controls.pressDie(index)}
        ></yahtzee-die>`,
    )}
  </div>`;
}

/** The button after the roll button. It is one element whatever it does, so that it keeps focus. */
function renderHelper(table: Table): Content {
  const { t, computer, controls, engine, advisor } = table;
  if (computer.level) return button('hurry-button', t.text('hurry'), true, () => computer.hurry());
  if (table.attributes.get('coach') === 'off') return nothing;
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

function renderMessage(table: Table, state: GameState, hint?: Hint): TemplateResult {
  const { t, narrator, controls, advisor } = table;
  const joker = narrator.joker(state);
  const advice =
    hint?.view ?? (table.hintWanted && advisor.failed ? html`<p part="hint">${span(t.text('noHint'))}</p>` : null);
  const next = controls.onPad
    ? table.pad.value?.prompt
    : controls.free && state.status !== 'over'
      ? t.text(!state.dice[0] ? 'askRoll' : state.rollsLeft ? 'askHold' : 'askScore')
      : '';
  const news = advice && !narrator.celebrating ? '' : (narrator.news?.() ?? '');
  return html`<div part="message">
    <p class=${narrator.celebrating ? 'news moment' : 'news'} .textContent=${news}></p>
    <p class=${joker ? 'news' : ''} .textContent=${joker || (advice ? '' : (next ?? ''))}></p>
    ${advice}${table.share.value?.renderText()}
  </div>`;
}

function renderNotices({ t, notices }: Table): TemplateResult[] {
  return [...notices.open].map(
    ([key, retries]) =>
      html`<div part="notice">
        ${span(t.text(key))}
        ${retries.size ? button('notice-button', t.text('retry'), true, () => notices.dismiss(key, true)) : nothing}
        ${button('notice-button', t.text('close'), true, () => notices.dismiss(key))}
      </div>`,
  );
}

export function renderTable(table: Table): TemplateResult {
  const { t, engine, narrator, controls, tumble, settings, computer } = table;
  const state = tumble.frame ?? engine.state;
  const hint = table.hintWanted || computer.level ? table.advisor.want()?.hint() : undefined;
  const panel = table.panels.value?.render();
  const touch = { handleEvent: (event: Event) => controls.touch(event), capture: true };
  // Each moment swaps to the other of two like animations, which starts it afresh.
  const party = narrator.celebrating ? `party party-${narrator.moments % 2}` : '';
  const ids = [...Object.keys(totals), ...engine.rules.categories.map(({ id }) => id)];

  return html`<div class="root" lang=${t.lang} dir=${t.dir} @click=${touch} @keydown=${touch}>
    <div part="base">
      <div
        class="game ${state.status}"
        tabindex="-1"
        role="group"
        aria-label=${t.text('game')}
        ?inert=${!!panel}
        @keydown=${(event: KeyboardEvent) => controls.key(event)}
      >
        ${renderTop(table)}
        <div part="tray" class=${party}>${renderStatus(table, state)}${renderDice(table, state, hint)}</div>
        <div class="side">${renderActions(table)}${renderMessage(table, state, hint)}</div>
        <yahtzee-scorecard
          exportparts="${CARD_PARTS},${ids.join()}"
          .rules=${engine.rules}
          .state=${controls.canScore ? state : { ...state, options: {} }}
          .runningTotals=${settings.on('runningTotals')}
          .suggested=${hint?.category}
          @yahtzee-category-select=${(event: CustomEvent<CategorySelectDetail>) => controls.score(event.detail.category)}
        ></yahtzee-scorecard>
      </div>
      ${panel}
      <div class="notices">${renderNotices(table)}</div>
      ${narrator.region}
    </div>
  </div>`;
}
