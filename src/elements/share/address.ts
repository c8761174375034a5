/**
 * The page's address as others may see it: its canonical link if that is on its own origin, or else its origin and path.
 * The page's own query and fragment may hold a session or a token.
 */
export function pageAddress(): string {
  const root = `${location.protocol}//${location.host}`;
  const link = document.querySelector<HTMLLinkElement>('link[rel~=canonical]');
  // One that is blank or only a fragment would take over the page's query.
  const isOwn = link?.href.startsWith(`${root}/`) && /^\s*[^\s#]/.test(link.getAttribute('href')!);
  return isOwn ? link!.href.split('#')[0] : root + location.pathname;
}
