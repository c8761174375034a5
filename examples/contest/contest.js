// The contest: one seed a week, and a leaderboard of the games that were played on it.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { verify, YahtzeeError } from 'yahtzee-elements/engine';

const RULES = 'official';
const MAX_NAME_LENGTH = 30;
const MAX_ENTRIES = 1000;

/** @typedef {{ monday: string, seed: string, entries: { name: string, total: number }[] }} Week */

/** An entry that the contest won't take. The message is for the player. */
export class Refusal extends Error {}

/** The date of the Monday on which the present week began, in UTC. */
function thisMonday() {
  const date = new Date();
  date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  return date.toISOString().slice(0, 10);
}

/**
 * The total of a solo game on this seed. It is worked out here, and never taken from the player.
 * @param {import('yahtzee-elements/engine').Save} save
 * @param {string} seed
 */
function totalOf(save, seed) {
  try {
    const { cards } = verify(save, { seed, rules: RULES });
    // Each seat gets other dice, and verify() takes any number of seats.
    if (cards.length > 1) throw new Refusal('The contest is for solo games.');
    return cards[0].total;
  } catch (error) {
    throw error instanceof YahtzeeError && error.code === 'bad-save' ? new Refusal(error.message) : error;
  }
}

export class Contest {
  #file;
  /** @type {Week | undefined} */
  #week;

  /** @param {string} file Keeps the seed and the leaderboard through a restart. */
  constructor(file) {
    this.#file = file;
    if (existsSync(file)) this.#week = JSON.parse(readFileSync(file, 'utf8'));
  }

  /** This week's rules, seed and leaderboard. */
  get current() {
    return { rules: RULES, ...this.#thisWeek() };
  }

  /**
   * Puts a game on the leaderboard, or throws a `Refusal`.
   * @param {unknown} typedName
   * @param {import('yahtzee-elements/engine').Save} save
   */
  enter(typedName, save) {
    const week = this.#thisWeek();
    const name = typeof typedName === 'string' ? typedName.trim() : '';
    if (!name || name.length > MAX_NAME_LENGTH) throw new Refusal(`A name needs 1 to ${MAX_NAME_LENGTH} characters.`);
    // A real site would take the name from the account that is signed in.
    if (week.entries.some((entry) => entry.name === name)) throw new Refusal(`${name} has already entered this week.`);
    if (week.entries.length >= MAX_ENTRIES) throw new Refusal('The leaderboard is full.');

    const entries = [...week.entries, { name, total: totalOf(save, week.seed) }].sort((a, b) => b.total - a.total);
    this.#store({ ...week, entries });
  }

  #thisWeek() {
    const monday = thisMonday();
    // The seed is random, so that nobody can practise next week's dice.
    return this.#week?.monday === monday ? this.#week : this.#store({ monday, seed: randomUUID(), entries: [] });
  }

  /** @param {Week} week */
  #store(week) {
    // Renaming is one step, so a crash can't leave half a file.
    writeFileSync(`${this.#file}.new`, JSON.stringify(week));
    renameSync(`${this.#file}.new`, this.#file);
    return (this.#week = week);
  }
}
