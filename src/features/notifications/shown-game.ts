import { isInView } from '../../account/waking.js';
import { gameLockName } from '../../online/push-protocol.js';
import { idOfThisTab } from './worker.js';

/** Ties the game on the screen to its notification: a tap leads to this tab, and looking at the game closes it. */
export class ShownGame {
  #game?: string;
  #wasInView = false;
  #release?: () => void;

  /** Without a game, it lets go. `hasMoved` says that the game has moved on under the player's eyes. */
  update(registration?: ServiceWorkerRegistration, game?: string, hasMoved: boolean = false): void {
    const isFreshLook = isInView() && (hasMoved || game !== this.#game || !this.#wasInView);
    this.#wasInView = isInView();
    if (game !== this.#game) this.#hold(registration, game);
    if (!game || !isFreshLook) return;
    void registration!.getNotifications({ tag: game }).then((shown) => shown.forEach((one) => one.close()));
  }

  #hold(registration?: ServiceWorkerRegistration, game?: string): void {
    this.#game = game;
    this.#release?.();
    if (!game) return;
    const released = new Promise<void>((resolve) => (this.#release = resolve));
    void idOfThisTab(registration!).then((tab) =>
      navigator.locks.request(gameLockName(game, tab), { mode: 'shared' }, () => released),
    );
  }
}
