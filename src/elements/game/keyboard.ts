import type { MatchView } from '../../match/types.js';
import type { DoubleTapGuard } from '../common/double-tap.js';
import { characterOf, consume, isShortcut, numberOf } from '../common/keys.js';
import type { Controls } from './controls.js';

/** What a key does in this game, if anything. */
function actionFor(character: string, { rules, pad }: MatchView, controls: Controls): (() => void) | undefined {
  const number = numberOf(character);
  if (character.toLowerCase() === 'r') return () => controls.pressRoll(true, true);
  if (pad && character === 'Backspace') return () => controls.eraseFace();
  if (pad && number && number <= rules.sides) return () => controls.enterFace(number);
  if (!pad && number && number <= rules.dice) return () => controls.pressDieKey(number - 1);
}

/** Acts on one of the game's keys, and keeps it from the page. Any other key passes. */
export function handleKey(event: KeyboardEvent, view: MatchView, controls: Controls, taps: DoubleTapGuard): void {
  if (isShortcut(event)) return;
  // A key that is kept down must not spend the next roll or the next player's box.
  if (event.repeat && event.key === 'Enter') return consume(event);
  const character = characterOf(event);
  const action = actionFor(character, view, controls);
  if (!action) return;
  consume(event);
  if (event.repeat) return;
  taps.noteKey(character);
  action();
}
