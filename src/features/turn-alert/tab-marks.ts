// A page has one title and one badge, which all of its games share.
import { TitleMark } from './title-mark.js';

/** For each element that has any, the ids of the games that wait. */
const waiting = new Map<object, readonly string[]>();
let titleMark: TitleMark | undefined;
/** The number that we have put on the app's icon. While it is 0, any badge there is the page's own. */
let badge = 0;

function setBadge(count: number): void {
  if (count === badge) return;
  badge = count;
  // 0 clears it. A browser refuses for a page that isn't installed, or has no badges at all.
  navigator.setAppBadge?.(count).catch(() => {});
}

// A badge outlives its page, and the next one couldn't tell that it is ours.
addEventListener('pagehide', () => setBadge(0));

/** Says which games wait in one element. `words` go before the title, for as long as a game waits in any. */
export function setWaitingGames(owner: object, games: readonly string[], words: string): void {
  if (games.length) waiting.set(owner, games);
  else waiting.delete(owner);
  setBadge(new Set([...waiting.values()].flat()).size);
  if (waiting.size) {
    // A title's white space is collapsed, and the mark has to be found in it again.
    titleMark ??= new TitleMark(`● ${words}`.replace(/\s+/g, ' ').trim());
  } else {
    titleMark?.remove();
    titleMark = undefined;
  }
}
