import { setImmediate as nextTurn } from 'node:timers/promises';

/** How long a slice of long work may keep other requests waiting. */
const SLICE_MS = 1;

/** Gives a function that runs pieces of work one after another, and lets other requests in between any two. */
export function createLine(): <T>(work: () => T | Promise<T>) => Promise<T> {
  let end: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = end.then(() => nextTurn()).then(work);
    end = done.catch(() => {});
    return done;
  };
}

const inLine = createLine();

/** Repeats a step until it returns false. All such work shares one line, so many long jobs delay others no more than one. */
export async function inSlices(step: () => boolean): Promise<void> {
  function runSlice(): boolean {
    const end = performance.now() + SLICE_MS;
    while (step()) if (performance.now() > end) return true;
    return false;
  }
  for (let hasMore = runSlice(); hasMore;) hasMore = await inLine(runSlice);
}
