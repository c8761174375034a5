// The requests about leagues, with their answers checked. Each rejects with a `ServerError`.
import { NOBODY } from '../../account/player-requests.js';
import { GameLog } from '../../online/game-log.js';
import {
  isTry,
  type Day,
  type DayDice,
  type FinishedTry,
  type League,
  type LeagueTable,
  type MemberPage,
  type Period,
} from '../../online/league-protocol.js';
import { isId, type OnlineEvent } from '../../online/protocol.js';
import { refuseAnswer, type ServerApi } from '../../online/server-api.js';
import { isRecord } from '../../rules/data.js';
import type { RulesInput } from '../../rules/types.js';
import { isDay } from '../../storage/record-checks.js';

const query = (values: Record<string, string | undefined>): string =>
  String(new URLSearchParams(Object.entries(values).filter((pair): pair is [string, string] => !!pair[1])));

/** It sends a member's token, which a server may want for every request, but no key, which might be a dead one. */
export async function fetchLeague(api: ServerApi, league: string, isMember: boolean): Promise<League> {
  const answer = await api.request('GET', `/leagues/${league}`, undefined, isMember ? undefined : NOBODY);
  return typeof answer.name === 'string' && answer.rules ? (answer as unknown as League) : refuseAnswer('a league');
}

export async function createLeague(api: ServerApi, name: string, rules: RulesInput, timeZone: string): Promise<string> {
  const { league } = await api.request('POST', '/leagues', { name, rules, timeZone });
  return isId(league) ? league : refuseAnswer('a league');
}

export async function joinLeague(api: ServerApi, league: string): Promise<void> {
  await api.request('POST', `/leagues/${league}/members`);
}

export async function removeMember(api: ServerApi, league: string, player: string): Promise<void> {
  await api.request('DELETE', `/leagues/${league}/members/${encodeURIComponent(player)}`);
}

export async function setClosed(api: ServerApi, league: string, isClosed: boolean): Promise<void> {
  await api.request('PATCH', `/leagues/${league}`, { isClosed });
}

export async function fetchMembers(api: ServerApi, league: string, after?: string): Promise<MemberPage> {
  const answer = await api.request('GET', `/leagues/${league}/members?${query({ after })}`);
  return Array.isArray(answer.members) ? (answer as unknown as MemberPage) : refuseAnswer('the members');
}

/** Gives today's try, which it begins if need be. */
export async function beginTry(api: ServerApi, league: string): Promise<{ game: string; day: Day }> {
  const { game, day } = await api.request('POST', `/leagues/${league}/tries`);
  return isId(game) && isTry(game) && isDay(day) ? { game, day } : refuseAnswer('a try');
}

export async function fetchFinishedTries(api: ServerApi, league: string, from?: Day): Promise<FinishedTry[]> {
  const { tries } = await api.request('GET', `/leagues/${league}/tries?${query({ from })}`);
  return Array.isArray(tries) ? tries : refuseAnswer('the tries');
}

/** A try's events, and the log that they make. */
export interface TryLog {
  readonly log: GameLog;
  readonly events: readonly OnlineEvent[];
}

export async function fetchTry(api: ServerApi, game: string): Promise<TryLog> {
  const events = await api.events(game, 0);
  const log = new GameLog(game);
  try {
    for (const event of events) log.add(event);
  } catch (error) {
    refuseAnswer(`a log that replays. ${(error as Error).message}`);
  }
  return log.tryOf && log.engine ? { log, events } : refuseAnswer('a try');
}

export async function fetchTable(
  api: ServerApi,
  league: string,
  which: { period: Period; day: Day; after?: string },
): Promise<LeagueTable> {
  const answer = await api.request('GET', `/leagues/${league}/table?${query(which)}`);
  return Array.isArray(answer.rows) && isRecord(answer.own)
    ? (answer as unknown as LeagueTable)
    : refuseAnswer('a table');
}

export async function fetchDice(api: ServerApi, league: string, day: Day): Promise<DayDice> {
  const { faces } = await api.request('GET', `/leagues/${league}/dice?day=${day}`);
  return Array.isArray(faces) ? { faces } : refuseAnswer('the faces');
}
