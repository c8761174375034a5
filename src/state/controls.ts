import type { Match } from '../match/match.js';
import type { Action, MatchEvent, Refusal } from '../match/types.js';
import { has } from '../rules/data.js';
import type { Narrator } from './narrator.js';
import type { YahtzeeAction } from './public-events.js';
import { dieWords } from './sentences.js';
import type { Offer, Press, Store } from './types.js';

/** Hurry turns into Hint under the player's finger, and an impatient second tap must not cost a high score. */
const HINT_AFTER_HURRY_MS = 800;

/** The roll button turns into New game, and somebody who rolls after every box must get to see the result. */
const RESULT_STAYS_MS = 1500;

/** Turns a person's presses into moves in one match. It ignores double taps, and says why a press is refused. */
export class Controls {
  offer?: Offer;
  #hurriedAt = -Infinity;
  #endedAt = -Infinity;
  /** Whether nothing has been played since Undo was pressed. */
  #undoWasLast = false;

  constructor(
    private readonly store: Store,
    private readonly match: Match,
    private readonly narrator: Narrator,
  ) {}

  hear(event: MatchEvent): void {
    if (event.type !== 'undone' && event.type !== 'roll-settled') this.#undoWasLast = false;
    if (event.type === 'scored' && event.state.status === 'over') this.#endedAt = performance.now();
    if (event.type !== 'held') this.offer = undefined;
  }

  press(press: Press): void {
    const { match } = this;
    switch (press.type) {
      case 'press-die':
        return press.byKey ? this.#pressDieKey(press.index) : this.#pressDie(press.index);
      case 'press-roll':
        return this.#pressRoll(press.from);
      case 'press-box':
        if (press.off) this.#explainBox(press.category);
        else if (!this.#isDoubleTap()) match.score(press.category);
        return;
      case 'press-undo':
        return this.#pressUndo();
      case 'press-hint':
        return this.#pressHint();
      case 'press-hurry':
        if (!match.view.waitingForOthers) return this.#explain('nobody-to-hurry');
        this.#hurriedAt = performance.now();
        return match.hurry();
      case 'press-player':
        if (match.view.rolling) return this.#explain('rolling');
        // A second press goes back to the game.
        return match.showCard(press.player === match.view.viewedPlayer ? undefined : press.player);
      case 'press-menu':
        if (match.view.rolling) return this.#explain('rolling');
        this.#report('menu');
        return this.store.dispatch({ type: 'open-page', page: 'menu', opener: '.menu-button' });
      case 'press-offer':
        return this.#acceptOffer();
    }
  }

  undo(): void {
    this.match.undo();
    this.#report('undo');
    if (this.match.view.undoPending) this.narrator.say((t) => t.text('undoPending'));
  }

  #pressDie(index: number): void {
    if (!this.#refuses('hold')) this.match.toggleHold(index);
  }

  /** Focus is elsewhere, so a screen reader has to be told what became of the die. */
  #pressDieKey(index: number): void {
    const { match, narrator } = this;
    if (this.#refuses('hold')) return;
    const { state, diceOrder } = match.view;
    const die = dieWords(diceOrder.indexOf(index), state.dice[index]);
    narrator.say((t) => `${die(t)}, ${t.text(state.held[index] ? 'dieFree' : 'dieHeld')}.`);
    match.toggleHold(index);
  }

  #pressRoll(from: 'pointer' | 'button' | 'key'): void {
    const { match, store } = this;
    const { config } = store.state;
    const { status } = match.view.state;
    // On a page whose rolls take no time, presses on the button itself may follow each other at any speed.
    const isTooSoon = (from === 'key' || !!config.rollDuration) && performance.now() - this.#endedAt < RESULT_STAYS_MS;
    const playsAgain = status === 'over' && !config.oneGame && !isTooSoon;
    // The second half of a double tap on tumbling dice needs no answer.
    if (match.view.rolling && from === 'pointer') return;
    if ((!playsAgain && this.#refuses('roll')) || this.#isDoubleTap()) return;
    if (status === 'playing') match.roll();
    else store.dispatch({ type: status === 'over' ? 'play-again' : 'roll-first' });
  }

  /** Says why a box that is off can't be written. */
  #explainBox(category: string): void {
    const { rules, state, viewedPlayer } = this.match.view;
    if (has(state.cards[viewedPlayer].boxes, category)) this.#explain('written');
    else if (this.#refuses('score')) return;
    else if (viewedPlayer !== state.player) this.#explain('not-your-turn');
    else this.narrator.say((t) => this.store.state.explainJoker(t, rules, state));
  }

  #pressUndo(): void {
    const { match } = this;
    const { taps } = this.store;
    // A press during a roll is kept for when the dice settle.
    if (match.view.refusals.undo !== 'rolling' && this.#refuses('undo')) return;
    if (this.#undoWasLast ? taps.rejects() : taps.rejectsStrayTap()) return;
    this.#undoWasLast = true;
    this.store.dispatch({ type: 'undo' });
  }

  #pressHint(): void {
    const { match, store } = this;
    if (performance.now() - this.#hurriedAt < HINT_AFTER_HURRY_MS || this.#refuses('score')) return;
    if (store.taps.rejectsStrayTap()) return;
    // The hint is about the card of the player in turn, and can be followed only there.
    match.showCard();
    store.dispatch({ type: 'hint', dice: match.view.state.dice });
    this.#report('hint');
  }

  #acceptOffer(): void {
    const { store, offer } = this;
    if (store.taps.rejectsStrayTap()) return;
    this.offer = undefined;
    store.dispatch({ type: 'redraw' });
    offer?.onAccept();
  }

  /** Says why an action can't be taken now, if it can't. */
  #refuses(action: Action): boolean {
    const refusal = this.match.view.refusals[action];
    if (refusal) this.#explain(refusal);
    else this.narrator.clearAnswer();
    return !!refusal;
  }

  #report(action: YahtzeeAction): void {
    this.store.dispatch({ type: 'action', action });
  }

  #explain(refusal: Refusal | 'written' | 'nobody-to-hurry'): void {
    this.store.taps.forget();
    this.narrator.answer((t) => t.text(`refused:${refusal}`));
  }

  #isDoubleTap(): boolean {
    return !!this.store.state.config.rollDuration && this.store.taps.rejects();
  }
}
