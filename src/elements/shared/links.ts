import { incomingLink, PARAMETER, type LinkKind } from './link-parameter.js';

/**
 * The page's address as others may see it: its canonical link if that is on its own origin, or else its origin and path.
 * The page's own query and fragment may hold a session or a token.
 */
export function pageAddress({ location, document }: Window = window): string {
  const root = `${location.protocol}//${location.host}`;
  const link = document.querySelector<HTMLLinkElement>('link[rel~=canonical]');
  // One that is blank or only a fragment would take over the page's query.
  const isOwn = link?.href.startsWith(`${root}/`) && /^\s*[^\s#]/.test(link.getAttribute('href')!);
  return isOwn ? link!.href.split('#')[0] : root + location.pathname;
}

/** An address with our parameter set to this value, or without it. Its other parameters stay exactly as they are written. */
export function withParameter(address: string, value?: string): string {
  const url = new URL(address);
  const others = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && pair.split('=')[0] !== PARAMETER);
  url.search = [...others, ...(value ? [`${PARAMETER}=${value}`] : [])].join('&');
  return url.href;
}

/** The game that has taken the page's link. While it is in the page, no other game does. */
let taker: { value: string; element: WeakRef<Element> } | undefined;

/** The challenge, the id or the code in the page's address, unless another element has taken it. */
export function claimLink(element: Element, kind: LinkKind): string | undefined {
  const link = incomingLink();
  if (link?.kind !== kind) return;
  const holder = link.value === taker?.value ? taker.element.deref() : undefined;
  // An element asks for a server's link again when the page changes its server or its storage key.
  if (holder?.isConnected && (holder !== element || kind === 'challenge')) return;
  taker = { value: link.value, element: new WeakRef(element) };
  return link.value;
}

/** Takes the link out of the address, so that a reload doesn't bring it up again. */
export const forgetParameter = (): void => replaceAddress(withParameter(location.href));

/** Takes a device's code out of the address, where a reload or a bookmark would keep it. The query stays. */
export const forgetFragment = (): void => replaceAddress(location.href.split('#')[0]);

function replaceAddress(address: string): void {
  try {
    history.replaceState(history.state, '', address);
  } catch {
    // A sandbox or a file may not change its address. The link then comes up again, which loses nothing.
  }
}
