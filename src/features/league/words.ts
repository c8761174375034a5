import { cleanName } from '../../engine/clean-name.js';
import type { Translator } from '../../i18n/translator.js';
import type { JoinedLeague, League } from '../../online/league-protocol.js';
import { resolveRules } from '../../rules/resolve.js';
import type { DueTry } from './membership.js';
import type { Standings } from './standings.js';

/** The name of a league or a person, fit to stand in a sentence. Somebody who has deleted themselves has none. */
export const nameWords = (t: Translator, { name }: { name: string }): string =>
  t.isolate(cleanName(name)) || t.text('human');

/** Which league and day a try is. The day comes first, since a long name is cut off. */
export const tryWords = (t: Translator, about: { name: string; day: string }): string =>
  `${t.date(about.day, { month: 'short', day: 'numeric' })} · ${nameWords(t, about)}`;

export const placeWords = (t: Translator, { dayPlace }: Standings): string =>
  dayPlace ? t.text('league:placeOf', dayPlace) : '';

export const leagueFacts = (t: Translator, { rules, size }: League): string =>
  `${t.text(`rules:${resolveRules(rules).id}`)} · ${t.text('league:size', { count: size })}`;

export const midnightWords = (t: Translator, timeZone: string): string =>
  t.text('league:midnight', { zone: t.isolate(timeZone.replaceAll('_', ' ')) });

/** What a button that leads to this try says, where the league goes without saying. */
export function dueWords(t: Translator, { league, begun }: DueTry): string {
  if (!begun) return t.text('dailyPlay');
  return t.text(begun.day === league.today ? 'dailyResume' : 'league:yesterday');
}

/** How today went, in a league that has nothing left to play. */
export function doneWords(t: Translator, { todaysTry }: JoinedLeague): string {
  if (todaysTry?.status === 'lost') return t.text('online:expiredGame');
  const count = todaysTry?.total;
  return count === undefined ? t.text('dailyState:done') : t.text('dailyState:scored', { count });
}
