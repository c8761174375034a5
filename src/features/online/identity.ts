import type { Account } from '../../account/account.js';
import { identityOf } from '../../account/subject.js';
import type { Me } from '../../online/player-protocol.js';
import { hashOf } from '../../storage/checks.js';
import type { SeatStorage } from '../../account/seat-storage.js';

/** Who takes seats in this window: the account's player, or else a guest, who gets a token for each. */
export class Identity {
  constructor(
    readonly account: Account,
    private readonly storage: SeatStorage,
  ) {}

  /** A second person at this browser is a guest. So is one whose key can't be stored, as their seats would go with it. */
  get isGuest(): boolean {
    const { account } = this;
    return !account.isMember && (this.storage.isGuest || !account.stored.isSaved);
  }

  get token(): string | undefined {
    return this.isGuest ? undefined : this.account.token;
  }

  get me(): Me | undefined {
    return this.token ? this.account.me : undefined;
  }

  /** Marks the player's stored seats. It outlasts a member's new token, and the merging of a key's player into another. */
  get owner(): string | undefined {
    const identity = identityOf(this.account);
    return identity && hashOf(identity);
  }

  /** Whether the player may have seats that the server has yet to tell of. */
  get awaitsList(): boolean {
    return !!this.token && !this.me && this.account.failure?.isTemporary !== false;
  }
}
