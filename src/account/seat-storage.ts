import { onlineSeatsFormat, type OnlineSeats } from '../storage/online-seats.js';
import { StoredValue, type StorageArea, type StorageProblem } from '../storage/stored-value.js';

/**
 * The stored seats. All windows of a browser share them, so a second person at the same browser needs a guest window,
 * which keeps its own in `sessionStorage` for as long as it is open.
 */
export class SeatStorage extends StoredValue<OnlineSeats> {
  readonly #key: string;

  /** With an empty key, the seats last as long as the page. */
  constructor(key: string, onProblem: (problem: StorageProblem) => void) {
    const area: StorageArea = {
      open: () => (isKeptInWindow(key) ? sessionStorage : localStorage),
      onChange() {},
      onProblem: (problem) => {
        // `sessionStorage` has room of its own, and at least outlasts a reload.
        if (problem.type === 'not-saving') {
          this.value = { ...this.value, isOverflow: !this.isGuest };
          keepInWindow(key, this.value);
        }
        onProblem(problem);
      },
    };
    super(area, key, onlineSeatsFormat);
    this.#key = key;
  }

  get isKept(): boolean {
    return !!this.#key;
  }

  get isGuest(): boolean {
    return isKeptInWindow(this.#key) && !this.value.isOverflow;
  }

  becomeGuest(): void {
    keepInWindow(this.#key, onlineSeatsFormat.empty);
    this.refresh();
  }
}

/** Whether a second person at this browser is playing in this window, so that the browser's key is not theirs to use. */
export function isGuestWindow(key: string): boolean {
  if (!isKeptInWindow(key)) return false;
  const seats = new SeatStorage(key, () => {});
  seats.refresh();
  return seats.isGuest;
}

function keepInWindow(key: string, seats: OnlineSeats): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(seats));
  } catch {
    // Where this is blocked, so is `localStorage`, and the player has been told.
  }
}

function isKeptInWindow(key: string): boolean {
  try {
    return sessionStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}
