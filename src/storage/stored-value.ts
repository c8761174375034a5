/** The part of `localStorage` that we use. */
export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

/** The suffix of the key of the latest finished games, which give up their room to any other value. */
export const EXPENDABLE = ':yahtzee-finished';

/** Something that went wrong with storage. The game plays on. */
export type StorageProblem =
  /** Storage is blocked or full. */
  | { readonly type: 'not-saving' }
  /** `keptAs` is the key that now has the text: its own, if there was no room for a copy. */
  | { readonly type: 'unreadable'; readonly key: string; readonly keptAs: string; readonly cause: string };

/** Where values are kept, and who hears about them. */
export interface StorageArea {
  /** A function, because in some pages merely touching `localStorage` throws. */
  open(): TextStorage;
  onProblem(problem: StorageProblem): void;
  onChange(): void;
}

/** How one kind of value is read and written. */
export interface Format<T> {
  /** The value when nothing is stored. */
  readonly empty: T;
  /** Throws, with the cause, if the text is no such value. */
  parse(text: string): T;
  /** Default: the value as JSON. */
  stringify?(value: T): string;
}

/** Where there is no room, it removes expendable values until there is: any tag's, since a site's tags share their room. */
function setMakingRoom(storage: TextStorage, key: string, text: string): void {
  try {
    storage.setItem(key, text);
  } catch (error) {
    const expendable = Object.keys(storage).find((other) => other.endsWith(EXPENDABLE));
    if (!expendable || key.endsWith(EXPENDABLE)) throw error;
    storage.removeItem(expendable);
    setMakingRoom(storage, key, text);
  }
}

/**
 * One value, kept in memory and under one key. Storage may be blocked, full, damaged, cleared or changed by another
 * tab, and none of these loses anything or throws.
 */
export class StoredValue<T> {
  value: T;
  /** Whether storage has refused to be read. */
  isBlocked = false;
  /** Whether storage took the latest write. */
  isSaved = true;
  /** The stored text when this tab last read or wrote it. */
  #seenText: string | null = null;
  /** Whether that text is unreadable and has no copy yet, so that it must not be overwritten. */
  #needsCopy = false;

  /** Without a key, the value is only kept in memory. */
  constructor(
    private readonly area: StorageArea,
    private readonly key: string | undefined,
    private readonly format: Format<T>,
  ) {
    this.value = format.empty;
  }

  /** Takes up what an earlier visit or another tab has stored or removed. Returns whether there was any such change. */
  refresh(): boolean {
    if (!this.key) return false;
    let text: string | null;
    try {
      text = this.area.open().getItem(this.key);
      this.isBlocked = false;
    } catch {
      this.isBlocked = true;
      this.area.onProblem({ type: 'not-saving' });
      return false;
    }
    if (text === this.#seenText) return false;
    this.#seenText = text;
    this.#needsCopy = false;
    try {
      this.value = text ? this.format.parse(text) : this.format.empty;
    } catch (error) {
      this.#needsCopy = true;
      const keptAs = this.#setAside(this.key) ?? this.key;
      this.area.onProblem({ type: 'unreadable', key: this.key, keptAs, cause: (error as Error).message });
      return false;
    }
    this.area.onChange();
    return true;
  }

  /** Changes the latest value, another tab's included. Returning the same value writes nothing. */
  update(change: (value: T) => T): void {
    this.refresh();
    const value = change(this.value);
    if (value !== this.value) this.set(value);
  }

  set(value: T): void {
    this.value = value;
    if (this.key && (!this.#needsCopy || this.#setAside(this.key))) this.#write(this.key);
    this.area.onChange();
  }

  /** Takes the value out of storage altogether. */
  remove(): void {
    this.value = this.format.empty;
    if (!this.key || this.#seenText === null || this.#needsCopy) return;
    this.area.open().removeItem(this.key);
    this.#seenText = null;
  }

  #write(key: string): void {
    const text = this.format.stringify?.(this.value) ?? JSON.stringify(this.value);
    try {
      setMakingRoom(this.area.open(), key, text);
      this.#seenText = text;
      this.isSaved = true;
    } catch {
      this.isSaved = false;
      this.area.onProblem({ type: 'not-saving' });
    }
  }

  /** Moves the unreadable text to a free key beside its own, and returns that key. */
  #setAside(key: string): string | undefined {
    const text = this.#seenText!;
    try {
      const storage = this.area.open();
      const copyKey = (number: number): string => `${key}:unreadable-${number}`;
      let number = 1;
      // A copy of the same text, from an earlier visit, will do.
      while ((storage.getItem(copyKey(number)) ?? text) !== text) number++;
      storage.setItem(copyKey(number), text);
      storage.removeItem(key);
      this.#seenText = null;
      this.#needsCopy = false;
      return copyKey(number);
    } catch {
      this.area.onProblem({ type: 'not-saving' });
    }
  }
}
