const DOUBLE_TAP_MS = 500;
/** How far apart the two taps of a finger may land, in pixels. */
const DOUBLE_TAP_DISTANCE = 16;

interface Press {
  time: number;
  /** The key, or the element that was clicked. */
  what: unknown;
  /** Where a pointer was. A click made by a key has no place. */
  place?: { x: number; y: number };
}

function isRepeat(first: Press, second: Press): boolean {
  if (second.time - first.time > DOUBLE_TAP_MS) return false;
  if (first.what === second.what) return true;
  if (!first.place || !second.place) return false;
  return Math.hypot(first.place.x - second.place.x, first.place.y - second.place.y) < DOUBLE_TAP_DISTANCE;
}

/**
 * Watches an element's presses, so that an action that costs something can ignore the second half of a double tap.
 * It goes by place as well as by control, since the first tap may have put another control under the finger.
 */
export class DoubleTapGuard {
  #previous?: Press;
  #current?: Press;

  constructor(host: HTMLElement) {
    const onClick = (event: MouseEvent): void => {
      const path = event.composedPath() as Element[];
      const what = path.find(({ localName }) => localName === 'button') ?? path[0];
      const place = event.detail ? { x: event.clientX, y: event.clientY } : undefined;
      this.#note({ time: performance.now(), what, place });
    };
    host.addEventListener('click', onClick, true);
  }

  /** Counts a key that acts without a click as a press. */
  noteKey(key: string): void {
    this.#note({ time: performance.now(), what: key });
  }

  /** Whether the press in hand repeats the one before it. If so it is forgotten, so that steady tapping gets through. */
  rejects(): boolean {
    const rejected = !!this.#previous && !!this.#current && isRepeat(this.#previous, this.#current);
    if (rejected) this.forget();
    return rejected;
  }

  /** As `rejects`, but only where the first tap was on another control, which has since made way for this one. */
  rejectsStrayTap(): boolean {
    return this.#previous?.what !== this.#current?.what && this.rejects();
  }

  /** Forgets the press in hand, which did nothing and so can't be the first half of a double tap. */
  forget(): void {
    this.#current = this.#previous;
  }

  #note(press: Press): void {
    this.#previous = this.#current;
    this.#current = press;
  }
}
