// What embed.html posts to the page that frames it.

/** The game's events. */
export const EVENTS = [
  'yahtzee-action',
  'yahtzee-change',
  'yahtzee-error',
  'yahtzee-game-over',
  'yahtzee-hold',
  'yahtzee-roll',
  'yahtzee-score',
  'yahtzee-start',
  'yahtzee-store',
];

/** The parent may be of any origin, or have none. A site limits who may frame the page with `frame-ancestors`. */
const post = (message: object): void => parent.postMessage(message, '*');

/** Posts each of the game's events as `{ type, detail }`. */
export function postEvents(game: HTMLElement): void {
  for (const type of EVENTS) {
    game.addEventListener(type, (event) => post({ type, detail: (event as CustomEvent).detail }));
  }
}

/** Posts the page's height now, and whenever it changes. */
export function postHeight(): void {
  let posted = 0;
  const measure = (): void => {
    // Not scrollHeight, which is never less than the frame's own height, and so would never shrink.
    const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
    if (height && height !== posted) post({ type: 'yahtzee-resize', height });
    posted = height;
  };
  new ResizeObserver(measure).observe(document.documentElement);
  // Browsers hold back observers in a frame that is out of sight.
  measure();
}
