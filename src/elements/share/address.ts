/**
 * The page's address as others may see it: its canonical link if that is on its own origin, or else its origin and path.
 * The page's own query and fragment may hold a session or a token.
 */
export function pageAddress(): string {
  const root = `${location.protocol}//${location.host}`;
  // A link that is empty or only a fragment would take over the page's query.
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical]:not([href=""],[href^="#"])')?.href;
  return canonical?.startsWith(`${root}/`) ? canonical.split('#')[0] : root + location.pathname;
}
