// Makes the game in a frame a part of the page around it: its language, its address and its challenge.
import { withParameter } from '../elements/shared/links.js';
import { watchHost, type Host } from './host.js';
import { EVENTS } from './messages.js';

/** Call it before the game joins the page. */
export function followHost(game: HTMLElement): void {
  const hostLink = document.head.appendChild(Object.assign(document.createElement('link'), { rel: 'yahtzee-host' }));
  let latestChallenge = '';

  function adopt({ lang, address, challenge }: Host, origin: string): void {
    // The game's own `lang`, from the query, is nearer, and so wins.
    if (lang && lang !== document.documentElement.lang) document.documentElement.lang = lang;
    // A page speaks only for its own origin.
    if (address.startsWith(`${origin}/`)) hostLink.href = address;
    if (!challenge || challenge === latestChallenge) return;
    latestChallenge = challenge;
    history.replaceState(null, '', withParameter(location.href, encodeURIComponent(challenge)));
    // A game reads the address as it joins the page.
    if (game.isConnected) document.body.append(game);
  }

  // Only a page of the frame's own origin lets it see its element.
  if (frameElement) {
    const listener = watchHost(frameElement as HTMLIFrameElement, (host) => adopt(host, location.origin));
    for (const type of EVENTS) game.addEventListener(type, () => listener(type));
  } else {
    addEventListener('message', ({ source, origin, data }) => {
      if (source === parent && data?.type === 'yahtzee-host') adopt(data.host, origin);
    });
  }
}
