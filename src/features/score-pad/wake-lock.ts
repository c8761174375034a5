/** Keeps the screen on while people roll real dice, where the browser allows it. */
export class WakeLock {
  /** Exists while the lock is wanted. */
  #wish?: AbortController;

  /** Call it again when the page becomes visible, since the browser takes the lock back from a hidden one. */
  set(wanted: boolean): void {
    if (!wanted || document.hidden) {
      this.#wish?.abort();
      this.#wish = undefined;
    } else if (!this.#wish) {
      const { signal } = (this.#wish = new AbortController());
      const request = navigator.wakeLock?.request('screen').catch(() => {
        // Safari refuses until the request comes with a gesture.
        for (const type of ['click', 'keydown']) addEventListener(type, this.#askAgain, { capture: true, signal });
      });
      signal.addEventListener('abort', () => request?.then((lock) => lock?.release()).catch(() => {}));
    }
  }

  readonly #askAgain = (): void => {
    this.set(false);
    this.set(true);
  };
}
