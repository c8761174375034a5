import type { CurrentGame } from '../game/current-game.js';
import type { GameStarter } from '../game/game-starter.js';
import type { Notices } from '../notices/notices.js';
import { decodeChallenge, isGameOf, parameterOf, withParameter, type ChallengeLink, type LinkError } from './link.js';

/** The game that has taken the page's link. While it is in the page, no other game does. */
let taker: { value: string; element: WeakRef<Element> } | undefined;

function claimParameter(element: Element): string | undefined {
  const value = parameterOf(location.href);
  if (value === null || (value === taker?.value && taker.element.deref()?.isConnected)) return;
  taker = { value, element: new WeakRef(element) };
  return value;
}

/** Takes the link out of the address, so that a reload doesn't bring it up again. */
function forgetParameter(): void {
  try {
    history.replaceState(history.state, '', withParameter(location.href));
  } catch {
    // A sandbox or a file may not change its address. The link then comes up again, which loses nothing.
  }
}

/** Opens the challenge in the page's address, if there is one. It asks first if a game is in progress. */
export function takeChallenge(element: Element, current: CurrentGame, starter: GameStarter, notices: Notices): void {
  const value = claimParameter(element);
  if (value === undefined) return;
  let link: ChallengeLink;
  try {
    link = decodeChallenge(value);
  } catch (error) {
    return notices.linkFailed(error as LinkError);
  }
  const { game } = current;
  const accept = (): void => {
    starter.challenge(link);
    // Without storage, the address is the only place that has the challenge.
    if (current.data.key && isGameOf(link, current.game)) forgetParameter();
  };
  if (game.engine.state.status === 'playing' && !isGameOf(link, game)) notices.offerChallenge(accept);
  else accept();
}
