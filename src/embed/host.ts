// What the page that has the iframe tells the game in it. That page's embed-resize.js runs this, or the frame itself
// does if they share an origin.
import { isOn } from '../elements/shared/flag.js';
import { PARAMETER } from '../elements/shared/link-parameter.js';
import { pageAddress, withParameter } from '../elements/shared/links.js';

/** The iframes that hold a game. */
export const GAME_FRAMES = 'iframe[src*="embed.html"]';

/** The page around a frame. */
export interface Host {
  /** Empty if the page names no language. */
  readonly lang: string;
  /** Where shared links should lead. Empty if others couldn't open the page. */
  readonly address: string;
  /** The challenge that the page was opened with, if it is for this frame. */
  readonly challenge: string;
}

function takesChallenges({ src }: HTMLIFrameElement): boolean {
  const query = new URL(src).searchParams;
  return !isOn(query.get('no-menu')) && !isOn(query.get('one-game'));
}

function describeHost(frame: HTMLIFrameElement, page: Window): Host {
  // A page that is itself in a frame, as a site builder's block of HTML is, has an address that no visitor sees.
  const isPublic = page === page.top && /^https?:$/.test(page.location.protocol);
  const taker = [...page.document.querySelectorAll<HTMLIFrameElement>(GAME_FRAMES)].find(takesChallenges) ?? frame;
  return {
    lang: frame.closest('[lang]')?.getAttribute('lang') ?? '',
    address: isPublic ? pageAddress(page) : '',
    challenge: (frame === taker && new URLSearchParams(page.location.search).get(PARAMETER)) || '',
  };
}

/**
 * Describes the host now, and whenever its language changes. Give the result the type of each of the game's events,
 * since a page may change its address at any time, and has a challenge to forget once that is being played.
 */
export function watchHost(frame: HTMLIFrameElement, tell: (host: Host) => void): (eventType: string) => void {
  const page = frame.ownerDocument.defaultView!;
  const observer = new MutationObserver(() =>
    frame.isConnected ? tell(describeHost(frame, page)) : observer.disconnect(),
  );
  observer.observe(page.document, { subtree: true, attributeFilter: ['lang'] });
  tell(describeHost(frame, page));
  return (eventType) => {
    const host = describeHost(frame, page);
    tell(host);
    if (host.challenge && eventType === 'yahtzee-roll')
      page.history.replaceState(page.history.state, '', withParameter(page.location.href));
  };
}
