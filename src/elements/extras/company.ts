import { css, html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../engine/types.js';
import { addStyles } from '../common/element.js';
import { playerName } from '../common/words.js';
import type { Table } from '../game/table.js';
import { ComputerController } from './computer.js';

const styles = css`
  .seats {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5em, 22%), 1fr));
    gap: 0.25em;
    font-size: 0.78em;
  }

  [part~='player'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em;
    min-height: max(24px, 2.4em);
    padding-inline: 0.4em;
    border: 1px solid var(--_line);
    border-radius: var(--_small-radius);
    background: var(--_card);
    white-space: nowrap;
  }

  .seats:has(> :nth-child(5)) button {
    min-height: max(24px, 1.9em);
  }

  [part~='player-current'] {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }

  .seats [aria-pressed='true'] {
    border-color: var(--_ink);
    box-shadow: 0 0.15em var(--_ink);
  }

  /* Two rows of seats leave a small phone no room to spare. */
  @container (width < 22em) {
    .game:has(.seats > :nth-child(5)) {
      gap: 0.2em;
    }
  }

  @container (width > 30em) {
    .seats {
      gap: 0.5em;
      font-size: 0.95em;
    }

    [part~='player'] {
      padding-inline: 0.8em;
    }
  }

  @media (forced-colors: active) {
    [part~='player-current'] {
      border: 3px solid Highlight;
    }

    .seats [aria-pressed='true'] {
      text-decoration: underline;
    }
  }
`;

/** What a game needs beyond one person: everybody's total, a look at any card, and the computers' turns. */
export default class Company {
  readonly computer: ComputerController;
  readonly #table: Table;
  /** The card that the player has asked to see. It stays up until the dice change. */
  #peek?: [seat: number, dice: GameState['dice']];

  #inTurn?: number;

  constructor(table: Table) {
    this.#table = table;
    this.computer = new ComputerController(table);
    addStyles(table.host.shadowRoot!, styles);
  }

  /** Whose card is up. */
  get viewed(): number {
    const { engine, tumble } = this.#table;
    const { dice, winners, player } = engine.state;
    if (this.#peek?.[1] !== dice) this.#peek = undefined;
    // A card stays up while the next player's dice tumble, so that its new score is seen.
    if (!tumble.frame) this.#inTurn = winners[0] ?? player;
    return this.#peek?.[0] ?? this.#inTurn ?? player;
  }

  /** Everybody's name and total, each a button that brings up their card. */
  renderSeats(): TemplateResult | typeof nothing {
    const { t, engine, tumble } = this.#table;
    const { cards, winners, player, dice } = engine.state;
    const { viewed } = this;
    if (cards.length < 2) return nothing;
    const view = (seat: number): void => {
      if (tumble.frame) return;
      this.#peek = seat === viewed ? undefined : [seat, dice];
      this.#table.update();
    };
    return html`<div class="seats" role="group" aria-label=${t.text('cards')}>
      ${cards.map((card, seat) => {
        const current = winners.length ? winners.includes(seat) : seat === player;
        const name = playerName(t, card.name, seat);
        return html`<button
          part=${current ? 'player player-current' : 'player'}
          data-player=${seat}
          tabindex="0"
          title=${name}
          aria-current=${current}
          aria-pressed=${seat === viewed}
          aria-disabled=${!!tumble.frame}
          @click=${() => view(seat)}
        >
          <bdi class="one-line" .textContent=${name}></bdi> <b .textContent=${t.number(card.total)}></b>
        </button>`;
      })}
    </div>`;
  }
}
