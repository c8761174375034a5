import { onlineSeatsFormat, type OnlineSeats } from '../../storage/online-seats.js';
import { StoredValue, type StorageArea } from '../../storage/stored-value.js';

/**
 * The stored seats. All windows of a browser share them, so a second person at the same browser needs a guest window,
 * which keeps its own in `sessionStorage` for as long as it is open.
 */
export class SeatStorage extends StoredValue<OnlineSeats> {
  readonly #key: string;

  constructor(key: string, listeners: Omit<StorageArea, 'open'>) {
    super({ ...listeners, open: () => (isGuestWindow(key) ? sessionStorage : localStorage) }, key, onlineSeatsFormat);
    this.#key = key;
  }

  get isGuest(): boolean {
    return isGuestWindow(this.#key);
  }

  becomeGuest(): void {
    sessionStorage.setItem(this.#key, JSON.stringify(onlineSeatsFormat.empty));
    this.refresh();
  }
}

function isGuestWindow(key: string): boolean {
  try {
    return sessionStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}
