import type { Translator } from '../../i18n/translator.js';
import type { RuleSetId } from '../../rules/types.js';
import { peopleIn, personAddressed, playersOf, typedName } from '../../state/names.js';
import type { Celebration } from '../../state/narrator.js';
import { nameOf } from '../../state/sentences.js';
import type { ResultFacts } from './facts.js';

/** What best play averages, to tell a good score from a poor one without the solver. Triple's is a guide only. */
const PAR: Record<RuleSetId, number> = {
  simple: 246,
  official: 255,
  'free-joker': 255,
  yatzy: 248,
  yacht: 167,
  'maxi-yatzy': 497,
  triple: 1736,
};
const POOR_SHARE_OF_PAR = 0.6;

/** The seats of those who have never scored as much. */
export const newBests = ({ summary: { places } }: ResultFacts): number[] =>
  [...places.keys()].filter((seat) => places[seat]?.isNewBest);

/** Where several people play, it says whose. */
export function newBestWords(t: Translator, facts: ResultFacts): string {
  const players = playersOf(facts.game);
  const seats = newBests(facts);
  const isOnlyYou = seats[0] === personAddressed(players) && !typedName(players, seats[0]);
  if (peopleIn(players).length < 2 || isOnlyYou) return t.text('newBest');
  return t.text('newBestFor', { name: t.list(seats.map((seat) => nameOf(t, players, seat))) });
}

/** A celebration in proportion: the whole board for a new best, confetti for a win or a good score, and none for a poor one. */
export function cheerFor(facts: ResultFacts): Celebration['size'] | undefined {
  const { seat } = facts.summary;
  if (seat === undefined) return;
  const { engine, challenge } = facts.game;
  const { rules, players, state } = engine;
  const par = rules.id === 'house' ? undefined : PAR[rules.id];
  const isPoor = (player: number): boolean => !!par && state.cards[player].total < par * POOR_SHARE_OF_PAR;
  if (isPoor(seat)) return;
  if (!newBests(facts).every(isPoor)) return 'board';
  const { total } = state.cards[seat];
  const won = players.length > 1 ? state.winners.includes(seat) : !!challenge && total > challenge.total;
  return won || (par && total >= par) ? 'tray' : undefined;
}
