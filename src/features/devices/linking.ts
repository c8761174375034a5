import type { Account } from '../../account/account.js';
import { accountOf } from '../../account/account-of.js';
import { checkCode, createCode } from '../../account/player-requests.js';
import type { MessageKey } from '../../i18n/types.js';
import type { ServerError } from '../../online/server-api.js';
import { chooseName } from '../../state/choices.js';
import type { Store } from '../../state/types.js';
import { codeIn } from './codes.js';
import { problemKey } from './problems.js';

/** Whom this device may become: the owner of a code, or of a spare key. */
export type Question = { readonly name: string } & ({ readonly code: string } | { readonly key: string });

/** Makes this device one of a player's, from the moment that a code is given. Nothing is linked without a yes. */
export class Linking {
  /** What is in the field. A link's code is put there too, so that it can be tried again. */
  typed = '';
  problem?: MessageKey;
  isBusy = false;
  /** The player's name, once it is done. */
  linkedAs?: string;
  #checked?: Question;

  constructor(
    private readonly store: Store,
    readonly account: Account,
  ) {}

  get question(): Question | undefined {
    return this.#checked ?? this.account.otherPlayer;
  }

  /** Finds out whose code this is. */
  async check(typed: string): Promise<void> {
    const { account } = this;
    if (this.isBusy || account.isMember) return;
    this.reset();
    this.typed = typed;
    const code = codeIn(typed);
    if (!code) return this.#fail('devices:notACode');
    await this.#work(async () => {
      const [{ player, name }] = await Promise.all([checkCode(account.api, code), account.refresh()]);
      // The question has to name the player whose games would join the code's.
      if (account.token && !account.me) throw account.failure;
      if (player === account.me?.player) this.linkedAs = name;
      else this.#checked = { name, code };
    });
  }

  accept(question: Question): Promise<void> {
    const { account, store } = this;
    return this.#work(async () => {
      await account.link('code' in question ? question.code : await createCode(account.api, question.key));
      if ('key' in question) account.forgetSpare(question.key);
      this.reset();
      this.linkedAs = question.name;
      chooseName(store, question.name);
    });
  }

  decline(question: Question): void {
    if (this.isBusy) return;
    const { account, store } = this;
    this.reset();
    if ('code' in question) return store.dispatch({ type: 'redraw' });
    // The backup that brought the key has brought its owner's name too.
    if (account.me && store.state.givenName === question.name) chooseName(store, account.me.name);
    account.forgetSpare(question.key);
  }

  reset(): void {
    this.typed = '';
    this.problem = this.linkedAs = this.#checked = undefined;
  }

  async #work(task: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.problem = undefined;
    this.store.dispatch({ type: 'redraw' });
    try {
      await task();
    } catch (error) {
      // The code may have been used, or have run out, while the question was open.
      if (!(error as ServerError).isTemporary) this.#checked = undefined;
      this.#fail(problemKey(error as ServerError, this.account));
    }
    this.isBusy = false;
    this.store.dispatch({ type: 'redraw' });
  }

  #fail(problem: MessageKey): void {
    this.problem = problem;
    this.store.dispatch({ type: 'say', text: this.store.state.t.text(problem) });
  }
}

const linkings = new WeakMap<Account, Linking>();

/** There is one for each account, so that a code never goes to another server than the one that it was given for. */
export function linkingOf(store: Store): Linking {
  const account = accountOf(store);
  if (!linkings.has(account)) linkings.set(account, new Linking(store, account));
  return linkings.get(account)!;
}
