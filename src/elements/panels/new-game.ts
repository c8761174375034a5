import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { YahtzeeEngine } from '../../engine/engine.js';
import { levels, MAX_NAME, MAX_PLAYERS, seatName } from '../../engine/players.js';
import type { ComputerLevel } from '../../engine/types.js';
import { rulesToJSON } from '../../rules/resolve.js';
import { ruleSets } from '../../rules/sets.js';
import type { Table } from '../game/table.js';
import { choose } from './choose.js';
import type { Page, default as Panels } from './panels.js';
import { action, labelled, paragraph, select, subheading } from './widgets.js';

interface Seat {
  name: string;
  computer?: ComputerLevel;
}

/** The game whose set-up the form starts from. The daily game is always solo, so after it that is the last one chosen. */
function model({ engine, session, settings }: Table): YahtzeeEngine {
  try {
    return session.dailyDate && settings.chosen.setup ? new YahtzeeEngine(settings.chosen.setup) : engine;
  } catch {
    return engine;
  }
}

export function newGamePage(panels: Panels): Page {
  const { table } = panels;
  const like = model(table);
  const house = [like.rules, table.attributes.get('rules')].filter(({ id }) => id === 'house');
  const choices = [
    ...new Map([...house, ...Object.values(ruleSets)].map((set) => [JSON.stringify(set), set])).values(),
  ];
  let rules = choices.find((set) => JSON.stringify(set) === JSON.stringify(like.rules))!;
  const seats: Seat[] = like.players.map(({ name, computer }, seat) => ({
    name: name === seatName(seat, computer) ? '' : name,
    computer,
  }));

  const focusName = (seat: number): void =>
    panels.focusAfterUpdate(() => table.host.shadowRoot!.querySelectorAll<HTMLElement>('.seat input')[seat]);

  const start = (): void =>
    panels.replaceGame('newGame', () => {
      choose(table, { setup: { rules: rulesToJSON(rules), players: seats } });
      table.session.startFresh({ rules, players: seats, seed: undefined });
    });

  function renderSeat(seat: Seat, index: number): TemplateResult {
    const { t } = table;
    const number = index + 1;
    const kinds = [
      ['', t.text('human')],
      ...levels.map((level) => [level, t.text(`level:${level}`)] as const),
    ] as const;
    const remove = (): void => {
      seats.splice(index, 1);
      focusName(Math.min(index, seats.length - 1));
    };
    return html`<div class="seat">
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        maxlength=${MAX_NAME}
        aria-label=${t.text('seatName', { number })}
        placeholder=${t.text(seat.computer ? 'computer' : 'player', { number })}
        .value=${live(seat.name)}
        @input=${(event: Event) => (seat.name = (event.target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          // Or the same press would land on the button that gets focus next.
          event.preventDefault();
          start();
        }}
      />
      ${select<ComputerLevel | ''>(t.text('seatKind', { number }), kinds, seat.computer ?? '', (level) => {
        seat.computer = level || undefined;
        table.update();
      })}
      ${
        seats.length > 1
          ? html`<button class="icon" tabindex="0" aria-label=${t.text('removeSeat', { number })} @click=${remove}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M7 12h10" /></svg>
          </button>`
          : nothing
      }
    </div>`;
  }

  function render(): TemplateResult {
    const { t } = table;
    const options = choices.map(({ id }, index) => [index, t.text(`rules:${id}`)] as const);
    const pick = (index: number): void => {
      rules = choices[index];
      table.update();
    };
    const add = (): void => focusName(seats.push({ name: '' }) - 1);
    return html`<div class="group">
        ${labelled(t.text('rules'), select(t.text('rules'), options, choices.indexOf(rules), pick))}
      </div>
      ${paragraph(t.text(`about:${rules.id}`), 'aside')} ${subheading(t.text('players'))} ${seats.map(renderSeat)}
      <div class="choices">
        ${seats.length < MAX_PLAYERS ? action(t.text('addSeat'), add) : nothing} ${action(t.text('start'), start, 'main')}
      </div>`;
  }

  return { title: 'newGame', render };
}
