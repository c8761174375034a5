// The shape of the stored statistics. docs/saving.md explains why devices can be merged in any order.
import type { ComputerLevel } from '../engine/types.js';
import type { StoredGame } from './game.js';

/** One person's card in one finished game. */
export interface Result {
  readonly seat: number;
  readonly name: string;
  readonly total: number;
  readonly bonus?: boolean;
  readonly yahtzees?: number;
  /** Whether it stays off the high scores. */
  readonly unranked?: boolean;
  /** Points lost by choices, once the game has been reviewed. */
  readonly lost?: number;
  /** Whether `lost` comes from an estimated strategy. */
  readonly estimated?: boolean;
}

/** One ending of a game. Once it is written, only the `lost` and `estimated` of its results may be added. */
export interface GameRecord {
  /** Its place in its ledger, from 1. */
  readonly number: number;
  /** The game's id. Of all the records with one id, one counts. */
  readonly id: string;
  /** A built-in set's id, or `house-` and a hash of the rules. */
  readonly rules: string;
  /** When the game was first finished, in milliseconds since 1970. */
  readonly time: number;
  /** How many endings this one replaces, after an undo or a correction. */
  readonly revision?: number;
  /** The best total of each level of computer at the table. */
  readonly computers?: Readonly<Partial<Record<ComputerLevel, number>>>;
  readonly results: readonly Result[];
}

/** A card in a list of high or recent scores. */
export interface Score extends Pick<Result, 'seat' | 'name' | 'total' | 'lost' | 'estimated'> {
  readonly time: number;
}

export interface Outcomes {
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
}

/** The sums of some cards under one rule set. */
export interface Tally {
  readonly rules: string;
  /** Whose cards they are. Absent if they are several people's, or if that isn't known. */
  readonly name?: string;
  /** When the latest was finished. */
  readonly time: number;
  /** A game of several people is counted with the first of them, so that tallies add up. */
  readonly games: number;
  readonly cards: number;
  readonly points: number;
  readonly bonuses: number;
  readonly yahtzees: number;
  readonly versus: Readonly<Partial<Record<ComputerLevel, Outcomes>>>;
  /** How often each total was made, in the cards that may be high scores. */
  readonly ranked: Readonly<Record<string, number>>;
  /** Present if cards are missing from `ranked`. None of them is higher than this. */
  readonly unknownUpTo?: number;
  /** The highest first. */
  readonly high: readonly Score[];
  /** The oldest first. */
  readonly recent: readonly Score[];
}

/** What is left of a ledger's older records. */
export interface Archive {
  /** The number of the last record that "Clear statistics" removed. */
  readonly cleared: number;
  /** The number of the last record that was added in. */
  readonly through: number;
  /** The ids of the latest games that were added in or cleared, so that they don't count again. */
  readonly counted: readonly string[];
  readonly tallies: readonly Tally[];
}

/** The games that one device has finished. No other device adds records to it. */
export interface Ledger {
  readonly id: string;
  /** Records up to this number have been archived or cleared, and a merge doesn't bring them back. */
  readonly floor: number;
  /** In order of their numbers. */
  readonly games: readonly GameRecord[];
  readonly archive: Archive;
}

/** A daily game that statistics of format 1 had counted. They kept the totals of only some games. */
export interface MigratedDay {
  readonly date: string;
  readonly total?: number;
  readonly time?: number;
}

/** The part of the statistics that goes to other devices. */
export interface SharedStatistics {
  readonly format: 2;
  readonly ledgers: readonly Ledger[];
}

/** The statistics as they are stored. */
export interface Statistics extends SharedStatistics {
  /** Names this browser's ledgers. It is made up when the first game is counted. */
  readonly device?: string;
  /** Recent games whose `lost` is still to be worked out. */
  readonly unreviewed: readonly StoredGame[];
  /** Days for the daily history to take over. */
  readonly migratedDays?: readonly MigratedDay[];
}
