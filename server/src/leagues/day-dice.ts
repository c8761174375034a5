// All the faces of one day, for playing it again: the widget has the expert do so.
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { MAX_DEALT_ROLLS, type Day, type DayDice } from '../../../src/online/league-protocol.js';
import { times } from '../../../src/rules/data.js';
import { resolveRules } from '../../../src/rules/resolve.js';
import { faceOf } from './dice.js';
import type { LeagueRow } from './leagues.js';

/** Under the largest house rules a day takes 20,000 hashes, which nobody may ask for again and again. */
const dealt = new LRUCache<string, Promise<DayDice>>({ max: 200 });

async function deal({ secret, rules }: LeagueRow, day: Day): Promise<DayDice> {
  const { categories, dice, sides, rolls, saveRolls } = resolveRules(JSON.parse(rules));
  const faces: number[][][] = [];
  for (let round = 1; round <= categories.length; round++) {
    // Each earlier round has used one roll at least.
    const most = Math.min(rolls + (saveRolls ? (round - 1) * (rolls - 1) : 0), MAX_DEALT_ROLLS);
    faces.push(times(most, (roll) => times(dice, (die) => faceOf(secret, { day, round, roll: roll + 1, die }, sides))));
    await setImmediate();
  }
  return { faces };
}

/** The caller must make sure that the reader has finished their own try of that day. */
export function diceOfDay(league: LeagueRow, day: Day): Promise<DayDice> {
  const key = `${league.id} ${day}`;
  const dice = dealt.get(key) ?? deal(league, day);
  dealt.set(key, dice);
  return dice;
}
