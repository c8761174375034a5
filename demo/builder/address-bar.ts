/** Safari throws when a page changes its address more than 100 times in 30 seconds, which a dragged slider would do. */
const PAUSE_MS = 350;

let latestQuery = '';
let isPaused = false;

function write(): void {
  if (isPaused || !latestQuery || location.search === latestQuery) return;
  history.replaceState(null, '', latestQuery + location.hash);
  isPaused = true;
  setTimeout(() => {
    isPaused = false;
    write();
  }, PAUSE_MS);
}

/** Puts a query in the address bar, at once or after a short pause, without adding to the history. */
export function showQuery(query: string): void {
  latestQuery = query;
  write();
}

// Going back from a link within the page brings back an address with an earlier design.
addEventListener('popstate', write);
