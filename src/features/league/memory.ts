import type { Account } from '../../account/account.js';
import { identityOf } from '../../account/subject.js';
import { MAX_LEAGUES } from '../../online/league-protocol.js';
import type { Holds } from '../../online/online-table.js';
import type { Store } from '../../state/types.js';
import { hashOf } from '../../storage/checks.js';
import { leaguesFormat, type StoredLeagues } from '../../storage/leagues.js';
import type { StoredValue } from '../../storage/stored-value.js';

/** What this tag has stored about the leagues of whoever is playing. Another person's is out of its sight. */
export class Memory {
  constructor(
    private readonly store: Store,
    private readonly account: Account,
  ) {}

  /** Absent for somebody whom the server doesn't know. */
  get owner(): string | undefined {
    const identity = identityOf(this.account);
    return identity && hashOf(`${this.account.server} ${identity}`);
  }

  get value(): StoredLeagues {
    const { value } = this.#stored;
    return value.owner === this.owner ? value : leaguesFormat.empty;
  }

  refresh(): void {
    this.#stored.refresh();
  }

  change(changes: Partial<StoredLeagues>): void {
    const { owner } = this;
    if (!owner) return;
    this.#stored.update((stored) => {
      const changed = { ...this.value, owner, ...changes };
      return JSON.stringify(changed) === JSON.stringify(stored) ? stored : changed;
    });
  }

  holdsIn(game: string): Holds | undefined {
    return this.value.holds?.find((holds) => holds.game === game);
  }

  /** Without holds, it forgets that try's. */
  keepHolds(game: string, holds?: Holds): void {
    this.refresh();
    const others = this.value.holds?.filter((other) => other.game !== game) ?? [];
    // Each league may have today's try open, and yesterday's.
    this.change({ holds: [...others, ...(holds ? [{ game, ...holds }] : [])].slice(-2 * MAX_LEAGUES) });
  }

  get #stored(): StoredValue<StoredLeagues> {
    return this.store.state.data.open(':leagues', leaguesFormat);
  }
}
