// The script of embed.html, which has loaded the classic script before it.
import { followHost } from './follow-host.js';
import { postEvents, postHeight } from './messages.js';
import { gameId, readQuery } from './query.js';

/** Resolves on a failure too, since the game is still good in its default look. */
function loadTheme(name: string): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: `themes/${name}.css` });
  document.head.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

/** The game's links lead to the canonical address. `share-url` won't do, since it says that the page takes challenges. */
function setCanonicalQuery(parameters: URLSearchParams): void {
  const { href } = Object.assign(new URL(location.href), { search: `${parameters}`, hash: '' });
  document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href }));
}

async function start(): Promise<void> {
  const query = readQuery(location.search);
  const { theme, attributes, shared, warnings } = query;
  for (const warning of warnings) console.warn(`embed.html: ${warning}`);
  setCanonicalQuery(shared);
  // The theme comes first, so that the game doesn't change its look and height in front of the player.
  if (theme) await loadTheme(theme);

  const game = document.createElement('yahtzee-game');
  game.id = gameId(query);
  for (const [name, value] of attributes) game.setAttribute(name, value);
  const isFramed = parent !== window;
  if (isFramed) {
    postEvents(game);
    followHost(game);
  }
  document.body.append(game);
  await game.updateComplete;
  if (isFramed) postHeight();
}

void start();
