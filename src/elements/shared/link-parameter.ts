/** The query parameter that carries a challenge, an invitation or a league. */
export const PARAMETER = 'yahtzee';

/** Carries the code that links a device. It is in the fragment, which a browser sends to no server. */
export const DEVICE_PARAMETER = 'yahtzee-link';

/** An id may be whole or cut, and doesn't begin as a challenge does. A messenger may have added punctuation. */
const GAME_OR_LEAGUE = /^(?!c\d*(?:\.|$))(league\.)?([\w-]+)\W*$/;

export type LinkKind = 'challenge' | 'invitation' | 'league' | 'device';

/**
 * What the page's address has been opened for, if anything. A device's code comes before a link in the query, so that
 * an invitation is opened as the right player.
 */
export function incomingLink(): { kind: LinkKind; value: string } | undefined {
  const code = new URLSearchParams(location.hash.slice(1)).get(DEVICE_PARAMETER);
  if (code) return { kind: 'device', value: code.replace(/\W+$/, '') };
  const value = new URLSearchParams(location.search).get(PARAMETER);
  if (value === null) return;
  const [, league, id] = GAME_OR_LEAGUE.exec(value) ?? [];
  return id ? { kind: league ? 'league' : 'invitation', value: id } : { kind: 'challenge', value };
}
