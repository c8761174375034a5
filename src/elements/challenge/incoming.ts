import type { Game } from '../../storage/game.js';
import type { CurrentGame } from '../game/current-game.js';
import type { GameStarter } from '../game/game-starter.js';
import type { Notices } from '../notices/notices.js';
import { decodeChallenge, isGameOf, parameterOf, withParameter, type ChallengeLink, type LinkError } from './link.js';

/** The game that has taken the page's link. While it is in the page, no other game does. */
let taker: { value: string; element: WeakRef<Element> } | undefined;

/** An invitation is a game's id, whole or cut, and doesn't begin as a challenge does. A messenger may have added punctuation. */
const INVITATION = /^(?!c\d*(?:\.|$))([\w-]+)\W*$/;

function claimParameter(element: Element, kind: 'challenge' | 'invitation'): string | undefined {
  const value = parameterOf(location.href);
  if (value === null || INVITATION.test(value) !== (kind === 'invitation')) return;
  const holder = value === taker?.value ? taker.element.deref() : undefined;
  // An element asks for its invitation again when the page changes its server or its storage key.
  if (holder?.isConnected && (holder !== element || kind === 'challenge')) return;
  taker = { value, element: new WeakRef(element) };
  return value;
}

/** The id of the online game that the page's address invites to, unless another element has taken it. */
export const claimInvitation = (element: Element): string | undefined =>
  claimParameter(element, 'invitation')?.replace(INVITATION, '$1');

/** Takes the link out of the address, so that a reload doesn't bring it up again. */
export function forgetParameter(): void {
  try {
    history.replaceState(history.state, '', withParameter(location.href));
  } catch {
    // A sandbox or a file may not change its address. The link then comes up again, which loses nothing.
  }
}

function forgetAtNextMove({ engine }: Game): void {
  const stop = engine.subscribe(() => {
    stop();
    forgetParameter();
  });
}

/** Opens the challenge in the page's address, if there is one. It asks first if a game is in progress. */
export function takeChallenge(element: Element, current: CurrentGame, starter: GameStarter, notices: Notices): void {
  const value = claimParameter(element, 'challenge');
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
    // Until it is stored, the address is the only place that has the challenge.
    if (!current.data.key || !isGameOf(link, current.game)) return;
    if (current.data.game.value) forgetParameter();
    else forgetAtNextMove(current.game);
  };
  if (game.engine.state.status !== 'playing' || isGameOf(link, game)) return accept();
  // Closing the offer declines it, and so does playing on.
  notices.offerChallenge(accept, forgetParameter);
  forgetAtNextMove(game);
}
