import { accountOf } from '../../account/account-of.js';
import type { NoticeView } from '../../elements/shared/feature.js';
import type { Line } from '../../state/sentences.js';
import type { Store, StoreState } from '../../state/types.js';
import { problemKey } from './problems.js';

/** Says what became of a backup's key, and that a spare key needs an answer. */
export class KeyNotices {
  #outcome?: { line: Line; retry?(): void };
  /** The spare key whose notice has been closed for this visit. */
  #closedFor?: string;

  constructor(private readonly store: Store) {}

  /** Has the account take up the key that a backup has just brought. */
  async follow(key: string): Promise<void> {
    const { store } = this;
    const account = accountOf(store);
    this.#outcome = this.#closedFor = undefined;
    await account.refresh();
    const { me, otherPlayer, isMember } = account;
    const failure = account.failure?.isTemporary ? account.failure : account.spareFailure;
    let line: Line;
    if (isMember) line = (t) => t.text('devices:member');
    else if (otherPlayer) return this.#say((t) => t.text('devices:spareKey', { name: t.isolate(otherPlayer.name) }));
    else if (account.hasRefused(key)) line = (t) => t.text('devices:keyRefused');
    else if (me && !account.hasSpare(key)) line = (t) => t.text('devices:linked', { name: t.isolate(me.name) });
    else line = (t) => t.text(failure ? problemKey(failure, account) : 'online:refused');
    this.#outcome = { line, retry: !isMember && account.hasSpare(key) ? () => void this.follow(key) : undefined };
    this.#say(line);
  }

  render({ t, panel }: StoreState): NoticeView[] {
    const { store } = this;
    const { otherPlayer } = accountOf(store);
    const close = {
      label: t.text('close'),
      onPress: (): void => {
        if (this.#outcome) this.#outcome = undefined;
        else this.#closedFor = otherPlayer?.key;
        store.dispatch({ type: 'redraw' });
      },
    };
    if (this.#outcome) {
      const { line, retry } = this.#outcome;
      return [{ text: line(t), choices: retry ? [{ label: t.text('retry'), onPress: retry }, close] : [close] }];
    }
    if (!otherPlayer || otherPlayer.key === this.#closedFor || panel?.page === 'devices') return [];
    const open = {
      label: t.text('devices:goOn'),
      onPress: () => store.dispatch({ type: 'open-page', page: 'devices' }),
    };
    return [{ text: t.text('devices:spareKey', { name: t.isolate(otherPlayer.name) }), choices: [open, close] }];
  }

  #say(line: Line): void {
    this.store.dispatch({ type: 'say', text: line(this.store.state.t) });
  }
}
