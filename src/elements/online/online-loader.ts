import type { Translator } from '../../i18n/translator.js';
import { claimInvitation } from '../challenge/incoming.js';
import type { PageConfig } from '../game/attributes.js';
import type { Notices } from '../notices/notices.js';
import type { OnlinePlay } from './online-play.js';
import type * as OnlineModule from './online.js';
import type { OnlineHost, OnlineView } from './types.js';

/** A site's tags without a `storage-key` share their seats, since an invitation may lead to another page. Empty for none. */
const seatsKey = ({ storageKey, noStorage }: PageConfig): string =>
  noStorage ? '' : `${storageKey || 'yahtzee'}:online`;

function isStored(key: string): boolean {
  try {
    return (localStorage.getItem(key) ?? sessionStorage.getItem(key)) !== null;
  } catch {
    return false;
  }
}

/** Downloads online play when the page has a `server` and the player has a use for it, and not before. */
export class OnlineLoader {
  play?: OnlinePlay;
  #module?: typeof OnlineModule;
  /** The server and the storage key that `play` is for. */
  #scope = '';
  #connected = false;
  /** Whether the game that was open last time is still to come up again. */
  #resumes = false;

  constructor(
    private readonly element: Element,
    private readonly host: OnlineHost,
    private readonly notices: Notices,
  ) {}

  /** Call it whenever the page's properties may have changed, or the element has come or gone. */
  follow(connected: boolean): void {
    const { current } = this.host;
    const { page } = current;
    const scope = page.server && `${page.server} ${seatsKey(page)}`;
    this.#connected = connected;
    if (!connected) return this.play?.stop();
    if (scope === this.#scope) return this.play?.start();

    this.#scope = scope;
    this.#resumes = true;
    this.play?.stop();
    if (this.play) this.host.showTable();
    this.play = undefined;
    current.cover(undefined);
    const invitation = scope && claimInvitation(this.element);
    if (invitation) void this.load((play) => play.openInvitation(invitation));
    else if (scope && isStored(seatsKey(page))) void this.load((play) => this.#resumes && play.resume());
  }

  /** The player or a script has asked for another game, which may be before online play has arrived. */
  makeWay(): void {
    this.#resumes = false;
    this.play?.closeGame();
  }

  /** Calls back once online play is there, unless the page has changed its mind by then. */
  async load(then: (play: OnlinePlay) => void): Promise<void> {
    const scope = this.#scope;
    try {
      this.#module ??= await import('./online.js');
    } catch (error) {
      return this.notices.downloadFailed('online play', error, () => void this.load(then));
    }
    this.notices.forgetDownload('online play');
    if (!scope || scope !== this.#scope) return;
    const { page } = this.host.current;
    this.play ??= new this.#module.OnlinePlay(page.server, seatsKey(page), this.host);
    then(this.play);
    if (this.#connected) this.play.start();
  }

  describe(t: Translator): OnlineView | undefined {
    return this.play && this.#module!.describeOnline(t, this.play, this.host);
  }
}
