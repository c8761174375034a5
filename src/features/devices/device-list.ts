import type { Account } from '../../account/account.js';
import { createCode, fetchDevices, signOutDevice } from '../../account/player-requests.js';
import type { MessageKey } from '../../i18n/types.js';
import { CODE_LIFETIME_MS, type Device } from '../../online/player-protocol.js';
import type { ServerError } from '../../online/server-api.js';
import { problemKey } from './problems.js';

/** A code that is on show. */
interface ShownCode {
  readonly code: string;
  readonly expiresAt: number;
  /** The ids of the devices from before it. Any other one has used it. */
  readonly earlier: ReadonlySet<string>;
}

/** A player's devices, the code that adds one, and the ways to leave. It lasts for one key. */
export class DeviceList {
  devices?: readonly Device[];
  shown?: ShownCode;
  isMakingCode = false;

  constructor(
    readonly account: Account,
    readonly token: string,
    /** Called after each change, with what the player should be told of it, if anything. */
    private readonly onChange: (news?: MessageKey) => void,
  ) {}

  load(): Promise<void> {
    return this.#work(async () => {
      await Promise.all([this.account.refresh(), this.account.isMember || this.#fetch()]);
    });
  }

  async showCode(): Promise<void> {
    this.isMakingCode = true;
    await this.#work(async () => {
      const earlier = new Set((await this.#fetch()).map(({ device }) => device));
      const expiresAt = Date.now() + CODE_LIFETIME_MS;
      this.shown = { code: await createCode(this.account.api, this.token), expiresAt, earlier };
    });
    this.isMakingCode = false;
  }

  /** Takes the code away if it has been used or has run out. Without an answer, the next check has to tell. */
  async checkCode(): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    const devices = await this.#fetch().catch(() => []);
    const isUsed = devices.some(({ device }) => !shown.earlier.has(device));
    if (shown !== this.shown || (!isUsed && Date.now() < shown.expiresAt)) return;
    this.shown = undefined;
    this.onChange(isUsed ? 'devices:used' : 'devices:expired');
  }

  signOut(device: Device): Promise<void> {
    return this.#work(async () => {
      await signOutDevice(this.account.api, this.token, device);
      // The server has ended the code too, since that device may have made it.
      this.shown = undefined;
      this.devices = this.devices?.filter((other) => other.device !== device.device);
      if (!device.isThis) return;
      this.account.forget();
      return 'devices:signedOut';
    });
  }

  deletePlayer(): Promise<void> {
    return this.#work(async () => {
      await this.account.api.request('DELETE', '/me', undefined, this.token);
      this.account.forget();
      return 'devices:deleted';
    });
  }

  async #fetch(): Promise<readonly Device[]> {
    return (this.devices = await fetchDevices(this.account.api, this.token));
  }

  async #work(task: () => Promise<MessageKey | void>): Promise<void> {
    const news = await task().catch(async (error: ServerError) => {
      if (error.code === 'bad-token') await this.account.refresh();
      return problemKey(error, this.account);
    });
    this.onChange(news ?? undefined);
  }
}
