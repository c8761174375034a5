/**
 * Why a game has come up: the page's properties, storage, another tab, a backup, a server, a request of the player's or
 * a script's, or a correction of the game in hand.
 */
export type Origin = 'page' | 'storage' | 'other-tab' | 'backup' | 'server' | 'request' | 'correction';
