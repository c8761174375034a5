/** Keeps the screen on while people roll real dice, where the browser allows it. */
export class WakeLock {
  #request?: Promise<WakeLockSentinel | undefined>;

  /** Call it again when the page becomes visible, since the browser takes the lock back from a hidden one. */
  set(wanted: boolean): void {
    if (wanted && !document.hidden) {
      // A refusal, by a policy or for a low battery, only lets the screen sleep as it usually does.
      this.#request ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    } else {
      this.#request?.then((lock) => lock?.release()).catch(() => {});
      this.#request = undefined;
    }
  }
}
