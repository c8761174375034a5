import { sql } from 'kysely';
import type { Referee } from '../../../src/online/referee.js';
import type { NewsItem } from '../news.js';
import type { Services } from '../services.js';
import type { Content } from './send.js';
import type { Recipient } from './subscriptions.js';

/** After this many further checks in which the game has not moved, an open stream no longer proves that anybody is looking. */
const PATIENCE_IN_CHECKS = 2;

/**
 * Decides whether one piece of news should go to one recipient now. For somebody who is looking, it is asked again and
 * again, because they may close the page without moving, and a phone that is locked may leave its stream open.
 */
export class Relevance {
  /** How the game stood at the latest check. */
  #seen?: { turn?: number; length: number };
  #quietChecks = 0;

  constructor(
    private readonly services: Services,
    private readonly item: NewsItem,
    private readonly recipient: Recipient,
  ) {}

  /** Gives nothing once the news is out of date. */
  async check(): Promise<(Content & { isLooking: boolean }) | undefined> {
    const { item, services, recipient } = this;
    const referee = (await services.games.read(item.game))?.referee;
    if (!referee || !(await this.#isCurrent(referee))) return;
    this.#quietChecks = referee.length === this.#seen?.length ? this.#quietChecks + 1 : 0;
    this.#seen = { turn: referee.position?.turn, length: referee.length };
    const others = referee.playingSeats.filter((seat) => seat !== recipient.seat);
    const names = 'name' in item ? [item.name] : others.map((seat) => referee.seats[seat].name);
    return { game: item.game, kind: item.type, names, isLooking: await this.#isLooking() };
  }

  async #isLooking(): Promise<boolean> {
    const { seat } = this.recipient;
    if (seat === undefined || this.#quietChecks >= PATIENCE_IN_CHECKS) return false;
    return (await this.services.presences.read(this.item.game)).presence.here.includes(seat);
  }

  async #isCurrent({ position, seatInTurn, seats, host }: Referee): Promise<boolean> {
    const { item, services } = this;
    const { player, seat } = this.recipient;
    const ofRecipient = sql`game = ${item.game} and player = ${player}`;
    switch (item.type) {
      case 'turn':
        return seatInTurn === seat && !seats[seat!].away && (!this.#seen || this.#seen.turn === position!.turn);
      case 'joined':
        return !position && host === seat;
      case 'invited':
        return !!(
          await services.store.read(sql`select 1 from invitations where ${ofRecipient} and has_declined = 0`)
        )[0];
      case 'ended':
        // A page that has shown the end says so.
        return !!(await services.store.read(sql`select 1 from seats where ${ofRecipient} and listing = 'listed'`))[0];
    }
  }
}
