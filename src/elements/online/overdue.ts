import type { GameLog } from '../../online/game-log.js';

/** Another player's turn that the person here may have the server play. */
export interface OverdueTurn {
  readonly seat: number;
  readonly round: number;
  /** Whether the whole seat may be handed to the server. */
  readonly isReleasable: boolean;
}

/** The turn in hand, if this seat may skip it once it is overdue. */
export function skippableTurn(log: GameLog, ownSeat: number): OverdueTurn | undefined {
  const { seatInTurn: seat, presentSeats, isReleasable } = log;
  if (seat === undefined || seat === ownSeat || !presentSeats.includes(ownSeat)) return;
  return { seat, round: log.engine!.state.round, isReleasable };
}

export const isSameTurn = (a?: OverdueTurn, b?: OverdueTurn): boolean => a?.seat === b?.seat && a?.round === b?.round;
