import type { GameState } from '../../engine/types.js';
import type { MessageKey } from '../../i18n/types.js';
import { has } from '../../rules/data.js';
import { allAlike } from '../../rules/patterns.js';

import { boxName, playerName } from '../common/words.js';
import type { Table } from './table.js';

/** Puts the game into words, for the screen and for the live region. */
export class Narrator {
  /** The latest thing worth reading. A function, so that it follows a change of language. */
  news?: () => string;
  /** Counts the moments worth a celebration, so that the view can replay it for each. */
  moments = 0;
  celebrating = false;
  /** Made here and not by a template, so that it is there before the first render and each line is a new node. */
  readonly region = Object.assign(document.createElement('div'), { className: 'unseen' });
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    this.region.setAttribute('aria-live', 'polite');
  }

  say(text: string): void {
    const { region } = this;
    region.append(Object.assign(document.createElement('p'), { textContent: `${text} ` }));
    if (region.children.length > 6) region.firstChild!.remove();
  }

  /** Shows it and says it. */
  report(news: () => string, moment = false): void {
    this.#headline(news, moment);
    this.say(news());
  }

  clear(): void {
    this.#headline();
  }

  name(seat: number): string {
    const { t, engine } = this.#table;
    return t.isolate(playerName(t, engine.players[seat].name, seat));
  }

  /** Whose turn it is, or the result. */
  standing({ cards, winners, player }: GameState): string {
    const { t } = this.#table;
    if (!winners.length) {
      const you = cards.length < 2 && cards[0].name === 'Player 1';
      return you ? t.text('yourTurn') : t.text('turn', { name: this.name(player) });
    }
    const name = t.list(
      winners.map((seat) => this.name(seat)),
      true,
    );
    const key: MessageKey = cards.length < 2 ? 'finalScore' : winners.length < 2 ? 'wins' : 'tie';
    return t.text(key, { name, total: cards[winners[0]].total });
  }

  /** Why boxes are locked, if any are. */
  joker({ options, cards, player }: GameState): string {
    const { t, engine } = this.#table;
    const open = engine.rules.categories.filter(({ id }) => !has(cards[player].boxes, id));
    const allowed = open.filter(({ id }) => has(options, id));
    if (!allowed.length || allowed.length === open.length) return '';
    const [{ id, section }] = allowed;
    return section === 'upper' ? t.text('jokerOwn', { box: boxName(t, engine.rules, id) }) : t.text('jokerLower');
  }

  rolled(state: GameState, entered: boolean): void {
    const table = this.#table;
    const { t, engine } = table;
    const { dice, rollsLeft } = state;
    const faces = t.list(dice);
    const yahtzee = dice.length > 2 && allAlike(dice);
    const label = engine.rules.categories.find(({ id }) => id === 'yahtzee')?.label ?? 'Yahtzee';
    if (yahtzee) this.report(() => table.t.text('gotYahtzee', { box: table.t.text(`box:${label}`) }), true);
    // The last score stays up through the first roll, which follows it at once.
    else if (rollsLeft < engine.rules.rolls - 1) this.clear();
    const left = entered ? '' : `${t.text('rollsLeft', { count: rollsLeft })}.`;
    this.say(`${t.text('rolled', { faces })} ${left} ${this.joker(state)}`);
  }

  scored(before: GameState, state: GameState, category: string): void {
    const table = this.#table;
    const { rules } = table.engine;
    const { player } = before;
    const several = state.cards.length > 1;
    const gain = (field: 'upperBonus' | 'yahtzeeBonus'): number =>
      state.cards[player][field] - before.cards[player][field];
    const [upper, extra] = [gain('upperBonus'), gain('yahtzeeBonus')];
    const over = state.status === 'over';

    this.report(
      () => {
        const { t } = table;
        const points = t.text('points', { count: before.options[category] });
        return [
          t.text(several ? 'scoredBy' : 'scored', {
            name: this.name(player),
            box: boxName(t, rules, category),
            points,
          }),
          upper && t.text('gotUpperBonus', { points: upper }),
          extra && t.text('gotYahtzeeBonus', { points: extra }),
        ]
          .filter(Boolean)
          .join(' ');
      },
      upper + extra > 0,
    );
    const { t } = table;
    const stage = over ? t.text('gameOver') : t.text('round', { round: state.round, rounds: rules.categories.length });
    this.say(`${stage}. ${this.standing(state)}.`);
    if (over) this.#headline(() => this.standing(state), true);
  }

  undone(before: GameState, state: GameState): void {
    const table = this.#table;
    const { player, cards } = state;
    const id = Object.keys(before.cards[player].boxes).find((box) => !has(cards[player].boxes, box))!;
    this.report(() => table.t.text('undone', { box: boxName(table.t, table.engine.rules, id) }));
    this.say(`${this.standing(state)}. ${table.t.text('rolled', { faces: table.t.list(state.dice) })}`);
  }

  #headline(news?: () => string, moment = false): void {
    this.news = news;
    this.celebrating = moment;
    if (moment) this.moments++;
    this.#table.update();
  }
}
