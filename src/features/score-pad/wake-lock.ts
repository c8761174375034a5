/** Keeps the screen on while people roll real dice, where the browser allows it. */
export class WakeLock {
  #request?: Promise<WakeLockSentinel | void>;

  /** Call it again when the page becomes visible, since the browser takes the lock back from a hidden one. */
  set(wanted: boolean): void {
    if (wanted && !document.hidden) {
      this.#request ??= navigator.wakeLock?.request('screen').catch(() => {
        // Safari refuses until the request comes with a gesture.
        for (const type of ['click', 'keydown']) addEventListener(type, this.#askAgain, { capture: true, once: true });
      });
    } else {
      this.#request?.then((lock) => lock?.release()).catch(() => {});
      this.#request = undefined;
    }
  }

  readonly #askAgain = (): void => {
    const wanted = !!this.#request;
    this.set(false);
    this.set(wanted);
  };
}
