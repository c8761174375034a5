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
 * A tab holds the Web Lock of this name while it has the game on its screen. That lets the worker find the tab, whose
 * address doesn't name the game, without sending messages to the site's pages.
 */
export const gameLockName = (game: string): string => `yahtzee-elements:game:${game}`;
