// Checks the shape of what clients send. Whether it makes sense in the game is for the log and the engine to say.
import { isId, type OnlineAction } from '../../src/online/protocol.js';
import { isRecord } from '../../src/rules/data.js';
import { quote } from '../../src/rules/error.js';
import { Refusal } from './refusal.js';

const MAX_ACTION_ID_LENGTH = 128;
/** The largest number that the database's integer column takes. */
const MAX_NUMBER = 2 ** 31 - 1;

export interface ActionRequest {
  readonly id: string;
  readonly after: number;
  readonly action: OnlineAction;
}

type Field = readonly [wanted: string, isValid: (value: unknown) => boolean];

const isNumber = (value: unknown) => Number.isInteger(value) && (value as number) >= 0;

const TEXT: Field = ['text', (value) => typeof value === 'string'];
const NUMBER: Field = ['a whole number from 0', isNumber];
const CHECKED_LATER: Field = ['anything', () => true];
const INDEXES: Field = ['a list of indexes', (value) => Array.isArray(value) && value.every(Number.isInteger)];
const SECRET: Field = ['22 to 64 base64url characters', (value) => value === undefined || isId(value)];
const ACTION_ID: Field = [
  `text of 1 to ${MAX_ACTION_ID_LENGTH} characters`,
  (value) => typeof value === 'string' && !!value && value.length <= MAX_ACTION_ID_LENGTH,
];

const ACTIONS: Record<OnlineAction['type'], Record<string, Field>> = {
  start: {},
  roll: { held: INDEXES },
  score: { category: TEXT },
  leave: {},
  return: {},
  release: { seat: NUMBER },
  rematch: {},
};
const ACTION_TYPES: unknown[] = Object.keys(ACTIONS);
const ACTION: Field = [
  `an object whose type is one of ${ACTION_TYPES.join(', ')}`,
  (value) => isRecord(value) && ACTION_TYPES.includes(value.type),
];

function malformed(message: string): never {
  throw new Refusal('bad-request', message);
}

/** An unknown key is refused, so that a client which sends `faces` learns at once that they count for nothing. */
function read<T>(what: string, input: unknown, fields: Record<string, Field>): T {
  if (!isRecord(input)) malformed(`${what} must be a JSON object.`);
  const unknown = Object.keys(input).find((key) => !Object.hasOwn(fields, key));
  if (unknown !== undefined) malformed(`${what} cannot have the key ${quote(unknown)}.`);
  for (const [key, [wanted, isValid]] of Object.entries(fields)) {
    if (!isValid(input[key])) malformed(`"${key}" must be ${wanted}.`);
  }
  return input as T;
}

export const readNewGame = (body: unknown) =>
  read<{ rules: unknown; name: string }>('The body', body, { rules: CHECKED_LATER, name: TEXT });

export const readNewSeat = (body: unknown) =>
  read<{ name: string; id?: string }>('The body', body, { name: TEXT, id: SECRET });

export function readAction(body: unknown): ActionRequest {
  const request = read<ActionRequest>('The body', body, { id: ACTION_ID, after: NUMBER, action: ACTION });
  read('The action', request.action, { type: CHECKED_LATER, ...ACTIONS[request.action.type] });
  return request;
}

/** The number of the last event that a reader has, from a query or a header. */
export function readAfter(text: unknown = '0'): number {
  if (typeof text !== 'string' || !/^\d+$/.test(text)) {
    malformed('"after" and Last-Event-ID must be whole numbers from 0.');
  }
  return Math.min(Number(text), MAX_NUMBER);
}

export function readToken(authorization: string = ''): string {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!isId(token)) throw new Refusal('bad-token', 'An action needs the header "Authorization: Bearer <token>".');
  return token;
}
