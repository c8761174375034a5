// The game in words, for the screen and for screen readers alike.
import { seatName } from '../engine/players.js';
import type { GameState, Player } from '../engine/types.js';
import type { Translator } from '../i18n/translator.js';
import type { MatchEvent } from '../match/types.js';
import { yahtzeeBoxes } from '../rules/columns.js';
import { sum } from '../rules/data.js';
import { allAlike } from '../rules/patterns.js';
import type { Rules } from '../rules/types.js';
import { boxName, displayNames, personAddressed, type ShownPlayer } from './names.js';

/** Words that are put into a language only when they are shown, so that they follow a change of it. */
export type Line = (t: Translator) => string;

/** The type of `jokerWords`, which only features download. */
export type ExplainJoker = (t: Translator, rules: Rules, state: GameState) => string;

type Scored = Extract<MatchEvent, { type: 'scored' }>;

export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

/** The middle of a name that would push the rest of a sentence out of sight. Its end may be what tells it from another. */
const TOO_LONG = /^(.{36}).{3,}(.{4})$/u;

/** A player's name, ready to stand in a sentence. */
export const nameOf = (t: Translator, players: readonly Player[], seat: number): string =>
  t.isolate(displayNames(t, players)[seat].replace(TOO_LONG, '$1…$2'));

/** A win must not pass for the winners' own work if the server wrote some of their boxes. */
export function withServerShare(
  t: Translator,
  outcome: string,
  players: readonly ShownPlayer[],
  { winners }: GameState,
): string {
  const count = sum(winners.map((seat) => players[seat].serverBoxes?.size ?? 0));
  return count ? t.text('online:outcome', { outcome, count }) : outcome;
}

/** Whose turn it is, or the result. With `addressPlayer` off, nobody is "you". */
export function standing(
  t: Translator,
  players: readonly Player[],
  state: GameState,
  { addressPlayer = true } = {},
): string {
  const { cards, winners, player } = state;
  const names = displayNames(t, players, { addressPlayer }).map((name) => t.isolate(name));
  const you = addressPlayer ? personAddressed(players) : undefined;
  const solo = players.length === 1;
  if (!winners.length) {
    const isYours = player === you || (solo && players[0].name === seatName(0));
    return isYours ? t.text('yourTurn') : t.text('turn', { name: names[player] });
  }
  const { total } = cards[winners[0]];
  if (solo) return t.text('finalScore', { name: names[0], total });
  const name = t.list(winners.filter((seat) => seat !== you).map((seat) => names[seat]));
  const [tie, win] = winners.some((seat) => seat === you)
    ? (['youTie', 'youWin'] as const)
    : (['tie', 'wins'] as const);
  return withServerShare(t, t.text(winners.length > 1 ? tie : win, { name, total }), players, state);
}

export const roundWords = (t: Translator, rules: Rules, { round }: GameState): string =>
  t.text('round', { round, rounds: rules.categories.length });

/** The round and whose turn it is, or the end and the result. */
export function stageWords(t: Translator, rules: Rules, players: readonly Player[], state: GameState): string {
  return `${state.status === 'over' ? t.text('gameOver') : roundWords(t, rules, state)}. ${standing(t, players, state)}.`;
}

/** Everybody's total. There is none to tell before the game, and a solo game's result has it. */
export function totalsWords(t: Translator, players: readonly Player[], { cards, status }: GameState): string {
  if (status === 'ready') return '';
  if (cards.length === 1) return status === 'over' ? '' : t.text('totalNow', { total: cards[0].total });
  const totals = cards.map(({ total }, seat) => `${nameOf(t, players, seat)} ${t.number(total)}`);
  return t.text('totalsNow', { totals: totals.join(t.text('listSeparator')) });
}

/** All that somebody who can't see the table needs in order to play on. */
export function positionWords(t: Translator, rules: Rules, players: readonly Player[], state: GameState): string {
  const stage = sentences(stageWords(t, rules, players, state), totalsWords(t, players, state));
  if (state.status === 'over') return stage;
  const rollsLeft = `${t.text('rollsLeft', { count: state.rollsLeft })}.`;
  if (!state.dice[0]) return sentences(stage, rollsLeft);
  // By place, as the keys go.
  const held = state.dice.flatMap((face, index) =>
    state.held[index] ? `${t.text('dieAt', { number: index + 1 })} (${t.number(face!)})` : [],
  );
  return sentences(
    stage,
    t.text('rolled', { faces: t.numbers(state.dice) }),
    held.length ? t.text('holding', { faces: held.join(t.text('listSeparator')) }) : t.text('holdingNone'),
    rollsLeft,
  );
}

function bonusesWon({ before, state }: Scored): { upper: number; yahtzee: number } {
  const [earlier, later] = [before.cards[before.player], state.cards[before.player]];
  return { upper: later.upperBonus - earlier.upperBonus, yahtzee: later.yahtzeeBonus - earlier.yahtzeeBonus };
}

/** The box that was written, and any bonus that came with it. */
export function scoreWords(t: Translator, rules: Rules, players: readonly Player[], event: Scored): string {
  const { before, category } = event;
  const { upper, yahtzee } = bonusesWon(event);
  return sentences(
    t.text(players.length > 1 && before.player !== personAddressed(players) ? 'scoredBy' : 'scored', {
      name: nameOf(t, players, before.player),
      box: boxName(t, rules, category),
      points: t.text('points', { count: before.options[category] }),
    }),
    upper > 0 && t.text('gotUpperBonus', { points: upper }),
    yahtzee > 0 && t.text('gotYahtzeeBonus', { points: yahtzee }),
  );
}

/** The rolls that a player has in store after writing a box, if there are any. */
export function savedWords(t: Translator, { before, state }: Scored): string {
  const count = state.savedRolls?.[before.player];
  return count ? `${t.text('savedRolls', { count })}.` : '';
}

export const yahtzeeWords = (t: Translator, rules: Rules): string =>
  t.text('gotYahtzee', { box: t.boxLabel(yahtzeeBoxes(rules)[0]?.label ?? 'Yahtzee') });

/** A Yahtzee or a bonus. */
export function isWorthCelebrating(event: MatchEvent): boolean {
  const { dice } = event.state;
  if (event.type === 'roll-settled') return dice.length > 2 && allAlike(dice);
  if (event.type !== 'scored') return false;
  const { upper, yahtzee } = bonusesWon(event);
  return upper + yahtzee > 0;
}

/** Whether a roll has let go of dice that the player might have expected to stay held. */
export const releasedHolds = ({ type, local, before, state }: MatchEvent): boolean =>
  type === 'roll-settled' && local && state.rollsLeft > 0 && before.held.includes(true) && !state.held.includes(true);

export const dieWords =
  (index: number, face: number | null): Line =>
  (t) =>
    `${t.text('dieAt', { number: index + 1 })}: ${face ? t.number(face) : t.text('dieBlank')}`;
