/** The query parameter that carries a challenge or an invitation. */
export const PARAMETER = 'yahtzee';

/** An invitation is a game's id, whole or cut, and doesn't begin as a challenge does. A messenger may have added punctuation. */
const INVITATION = /^(?!c\d*(?:\.|$))([\w-]+)\W*$/;

/** What the page's address has been opened for, if anything. */
export function incomingLink(): { kind: 'challenge' | 'invitation'; value: string } | undefined {
  const value = new URLSearchParams(location.search).get(PARAMETER);
  if (value === null) return;
  const game = INVITATION.exec(value)?.[1];
  return game ? { kind: 'invitation', value: game } : { kind: 'challenge', value };
}
