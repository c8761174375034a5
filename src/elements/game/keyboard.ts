import type { MatchView } from '../../match/types.js';
import type { GameRequest, Store } from '../../state/types.js';
import type { DoubleTapGuard } from '../shared/double-tap.js';
import { characterOf, consume, isShortcut, numberOf } from '../shared/keys.js';

/** What a key does in this game, if anything. */
function pressFor(character: string, { rules, pad, diceOrder }: MatchView): GameRequest | undefined {
  const number = numberOf(character);
  if (character.toLowerCase() === 'r') return { type: 'press-roll', from: 'key' };
  if (pad && character === 'Backspace') return { type: 'press-delete' };
  if (pad && number && number <= rules.sides) return { type: 'press-face', face: number };
  if (!pad && number && number <= rules.dice) return { type: 'press-die', index: diceOrder[number - 1], byKey: true };
}

/** Acts on one of the game's keys, and keeps it from the page. Any other key passes. */
export function handleKey(event: KeyboardEvent, store: Store, taps: DoubleTapGuard): void {
  if (isShortcut(event)) return;
  // A key that is kept down must not spend the next roll or the next player's box.
  if (event.repeat && event.key === 'Enter') return consume(event);
  const character = characterOf(event);
  const press = pressFor(character, store.state.view);
  if (!press) return;
  consume(event);
  if (event.repeat) return;
  taps.noteKey(character);
  store.dispatch(press);
}
