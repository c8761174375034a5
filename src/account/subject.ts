import type { Account } from './account.js';

/** Whom a member's token is for. Only the server checks it: this just tells a renewed token from another person's. */
function subjectOf(token: string): string {
  try {
    return String(JSON.parse(atob(token.split('.')[1].replaceAll('-', '+').replaceAll('_', '/'))).sub);
  } catch {
    return token;
  }
}

/** Tells players apart with no request. It outlasts a member's new token, and may be a key, so store only its hash. */
export const identityOf = ({ token, isMember }: Account): string | undefined =>
  token && isMember ? subjectOf(token) : token;
