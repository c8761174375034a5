// What the server, the service worker and the page say to each other about notifications.

/** The content of a push, which is a notification that is ready to be shown. */
export interface PushMessage {
  /** The game's id. It is also the notification's tag, so that a newer one replaces the older. */
  readonly game: string;
  readonly title: string;
  readonly body: string;
  readonly lang: string;
  readonly dir: 'ltr' | 'rtl';
  /** Where a tap leads. */
  readonly url: string;
}

/**
 * A tab holds the Web Lock of this name while it has the game on its screen, which its address doesn't show. So the
 * worker finds the tab even if it is frozen, and sends the site's pages no message. `tab` is the worker's id for it,
 * since the id that Chromium gives with a lock is another.
 */
export const gameLockName = (game: string, tab: string): string => `yahtzee-elements:${game}:${tab}`;
