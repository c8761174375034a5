import { errors, jwtVerify } from 'jose';
import { cleanName } from '../../../src/engine/clean-name.js';
import { MAX_NAME_LENGTH } from '../../../src/online/protocol.js';
import { Refusal } from '../refusal.js';

/** An `exp` above this is in milliseconds by mistake, and would never come. */
const LATEST_EXPIRY = 1e11;

/** What a site has said about one of its members. */
export interface Member {
  readonly sub: string;
  readonly name: string;
}

const refuse = (cause: string): Refusal => new Refusal('bad-token', `The member token is refused: ${cause}.`);

function explain(error: Error): never {
  if (error instanceof errors.JWTExpired) throw new Refusal('expired-token', 'The member token has expired.');
  if (error instanceof errors.JWSSignatureVerificationFailed) throw refuse('it was signed with another secret');
  if (error instanceof errors.JOSEAlgNotAllowed) throw refuse('it must be signed with HS256');
  throw error instanceof errors.JOSEError ? refuse(error.message) : error;
}

/** Throws `bad-token` or `expired-token`. */
export async function readMemberToken(token: string, secret?: string): Promise<Member> {
  if (!secret) throw refuse('this server has no YAHTZEE_MEMBER_SECRET');
  const options = { algorithms: ['HS256'], requiredClaims: ['sub', 'name', 'exp'], currentDate: new Date(Date.now()) };
  const { payload } = await jwtVerify(token, Buffer.from(secret), options).catch(explain);
  const { sub, name, exp } = payload;
  if (exp! > LATEST_EXPIRY) throw refuse('"exp" must be in seconds, not milliseconds');
  // Many sites number their users.
  if (!(typeof sub === 'string' && sub) && !Number.isSafeInteger(sub))
    throw refuse('"sub" must be text or a whole number');
  // A member can't choose a shorter name, so a long one is cut.
  const shown = typeof name === 'string' && cleanName([...cleanName(name)].slice(0, MAX_NAME_LENGTH).join(''));
  if (!shown) throw refuse('"name" must be text with something visible in it');
  return { sub: String(sub), name: shown };
}
