import type { Match } from '../../match/match.js';
import type { Action, MatchEvent, Refusal } from '../../match/types.js';
import { has } from '../../rules/data.js';
import type { Coach } from '../coach/coach.js';
import type { DoubleTapGuard } from '../common/double-tap.js';
import type { Narrator } from '../message/narrator.js';
import { dieWords, jokerWords, padPrompt, releasedHolds } from '../message/sentences.js';
import type { YahtzeeAction } from './events.js';
import type { Preferences } from './preferences.js';

/** Hurry turns into Hint under the player's finger, and an impatient second tap must not cost a high score. */
const HINT_AFTER_HURRY_MS = 800;

/** The roll button turns into New game, and somebody who rolls after every box must get to see the result. */
const RESULT_STAYS_MS = 1500;

/** A button that the message offers until the next move. */
export type Offer = { type: 'keep-holds'; held: readonly boolean[] } | { type: 'undo-anyway' };

export interface ControlsSetup {
  match: Match;
  narrator: Narrator;
  coach: Coach;
  taps: DoubleTapGuard;
  preferences: Preferences;
  /** Whether the page has asked for rolls that take no time, in which case they may follow each other at any speed. */
  rollsAreInstant(): boolean;
  /** Whether an undo would take this game off the high scores. */
  hasHighScore(): boolean;
  /** Whether the roll button starts another game after this one. */
  mayPlayAgain(): boolean;
  /** Makes a game's first roll, starting the next game first if this one is over. */
  rollFirst(): void;
  onAction(action: YahtzeeAction): void;
  onChange(): void;
}

/** Turns a person's presses, by pointer or key, into moves. It ignores double taps and says why a press is refused. */
export class Controls {
  offer?: Offer;
  #hurriedAt = -Infinity;
  #endedAt = -Infinity;
  /** Whether nothing has been played since Undo was pressed. */
  #undoWasLast = false;

  constructor(private readonly setup: ControlsSetup) {}

  hear(event: MatchEvent): void {
    const { preferences } = this.setup;
    if (event.type !== 'undone' && event.type !== 'roll-settled') this.#undoWasLast = false;
    if (event.type === 'scored' && event.state.status === 'over') this.#endedAt = performance.now();
    if (event.type !== 'held') this.offer = undefined;
    if (releasedHolds(event) && !preferences.switches.keepHolds && !preferences.inForce.keepHoldsOffered) {
      this.offer = { type: 'keep-holds', held: event.before.held };
      preferences.choose({ keepHoldsOffered: true });
    }
  }

  pressDie(index: number): void {
    const { match, narrator } = this.setup;
    if (!match.view.pad) return match.toggleHold(index);
    match.pickDie(index);
    narrator.clearNotice();
    narrator.say(padPrompt(match.view.pad));
  }

  /** A die's own key. Focus is elsewhere, so a screen reader has to be told what became of the die. */
  pressDieKey(place: number): void {
    const { match, narrator } = this.setup;
    if (this.refuses('hold')) return;
    const { dice, held } = match.view.state;
    const index = match.view.diceOrder[place];
    narrator.say((t) => `${dieWords(place, dice[index])(t)}, ${t.text(held[index] ? 'dieFree' : 'dieHeld')}.`);
    match.toggleHold(index);
  }

  /** `mayBeHasty` is false only for the button itself, on a page whose presses may follow each other at any speed. */
  pressRoll(byKey: boolean, mayBeHasty: boolean = !this.setup.rollsAreInstant()): void {
    const { match, rollFirst, mayPlayAgain } = this.setup;
    const { status } = match.view.state;
    const isTooSoon = mayBeHasty && performance.now() - this.#endedAt < RESULT_STAYS_MS;
    const playsAgain = status === 'over' && mayPlayAgain() && !isTooSoon;
    // The second half of a double tap on tumbling dice needs no answer.
    if (match.view.rolling && !byKey) return;
    if ((!playsAgain && this.refuses('roll')) || this.#isDoubleTap()) return;
    if (status === 'playing') match.roll();
    else rollFirst();
  }

  pressBox(category: string): void {
    if (!this.#isDoubleTap()) this.setup.match.score(category);
  }

  /** Whether a press on a written box is meant, and not the second half of the double tap that wrote it. */
  mayCorrect(): boolean {
    return !this.setup.taps.rejects();
  }

  /** Says why a box that is off can't be written. */
  explainBox(category: string): void {
    const { match, narrator } = this.setup;
    const { rules, state, viewedPlayer } = match.view;
    if (has(state.cards[viewedPlayer].boxes, category)) this.#explain('written');
    else if (this.refuses('score')) return;
    else if (viewedPlayer !== state.player) this.#explain('not-your-turn');
    else narrator.say((t) => jokerWords(t, rules, state));
  }

  pressUndo(): void {
    const { match, narrator, taps, hasHighScore } = this.setup;
    // A press during a roll is kept for when the dice settle.
    if (match.view.refusals.undo !== 'rolling' && this.refuses('undo')) return;
    if (this.#undoWasLast ? taps.rejects() : taps.rejectsStrayTap()) return;
    this.#undoWasLast = true;
    if (hasHighScore() && this.offer?.type !== 'undo-anyway') {
      this.offer = { type: 'undo-anyway' };
      return narrator.remark((t) => t.text('undoWarning'));
    }
    this.#undo();
    if (match.view.undoPending) narrator.say((t) => t.text('undoPending'));
  }

  pressHint(): void {
    const { match, coach, taps } = this.setup;
    if (performance.now() - this.#hurriedAt < HINT_AFTER_HURRY_MS || this.refuses('score')) return;
    if (taps.rejectsStrayTap()) return;
    // The hint is about the card of the player in turn, and can be followed only there.
    match.showCard();
    coach.ask();
    this.setup.onAction('hint');
  }

  pressHurry(): void {
    if (!this.setup.match.view.waitingForOthers) return this.#explain('nobody-to-hurry');
    this.#hurriedAt = performance.now();
    this.setup.match.hurry();
  }

  /** Brings up a player's card. A second press goes back to the game. */
  pressPlayer(player: number): void {
    const { match } = this.setup;
    if (this.refusesWhileRolling()) return;
    match.showCard(player === match.view.viewedPlayer ? undefined : player);
  }

  acceptOffer(): void {
    const { match, narrator, preferences, onChange } = this.setup;
    const { offer } = this;
    if (this.setup.taps.rejectsStrayTap()) return;
    this.offer = undefined;
    onChange();
    if (offer?.type === 'undo-anyway') this.#undo();
    if (offer?.type !== 'keep-holds') return;
    preferences.setSwitch('keepHolds', true);
    // Dice that the player has tapped since then stay held too.
    match.holdOnly(offer.held.map((held, index) => held || match.view.state.held[index]));
    narrator.remark((t) => t.text('holdsKept'));
    this.setup.onAction('setting');
  }

  enterFace(face: number): void {
    const { match, narrator } = this.setup;
    if (this.refuses('enter')) return;
    const index = match.view.pad!.cursor!;
    match.enterFace(face);
    if (match.view.pad?.isComplete === false) narrator.say((t) => `${dieWords(index, face)(t)}.`);
  }

  eraseFace(): void {
    const { match, narrator } = this.setup;
    const index = match.view.pad?.erasable;
    if (index === undefined) return this.#explain('no-faces');
    match.eraseFace();
    narrator.clearNotice();
    narrator.say((t) => `${dieWords(index, null)(t)}.`);
  }

  /** Says why an action can't be taken now, if it can't. */
  refuses(action: Action): boolean {
    const refusal = this.setup.match.view.refusals[action];
    if (refusal) this.#explain(refusal);
    else this.setup.narrator.clearNotice();
    return !!refusal;
  }

  refusesWhileRolling(): boolean {
    const { rolling } = this.setup.match.view;
    if (rolling) this.#explain('rolling');
    return rolling;
  }

  #undo(): void {
    this.setup.match.undo();
    this.setup.onAction('undo');
  }

  #explain(refusal: Refusal | 'written' | 'nobody-to-hurry' | 'no-faces'): void {
    const { narrator, taps } = this.setup;
    taps.forget();
    narrator.notify((t) => t.text(`refused:${refusal}`));
  }

  #isDoubleTap(): boolean {
    return !this.setup.rollsAreInstant() && this.setup.taps.rejects();
  }
}
