import { YahtzeeEngine } from '../engine/index.js';
import type { OnlineEvent } from './protocol.js';
import { movesOf, Referee } from './referee.js';

/** A referee that also keeps the game's moves in an engine, for the screen, the review and the statistics. */
export class GameLog extends Referee {
  /** Present once the game has started. Its players are `playingSeats`, and its seed is the game's id. */
  engine?: YahtzeeEngine;

  constructor(readonly id: string) {
    super();
  }

  override add(event: OnlineEvent): void {
    super.add(event);
    if (event.type === 'start') {
      const players = this.playingSeats.map((seat) => this.seats[seat].name);
      this.engine = new YahtzeeEngine({ rules: this.rules, players, seed: this.id });
    }
    if (event.type === 'rename') this.engine?.rename(this.playingSeats.indexOf(event.seat), event.name);
    for (const move of movesOf(event)) this.engine!.apply(move);
  }
}
