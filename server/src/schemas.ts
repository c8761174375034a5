// The shape of what clients send. Whether it makes sense in the game is for the referee and the engine to say.
import { REACTIONS } from '../../src/online/presence.js';

export const ID = { type: 'string', pattern: '^[\\w-]{22,64}$' } as const;
export const TEXT = { type: 'string' } as const;
const NUMBER = { type: 'integer', minimum: 0 } as const;
const DIGITS = { type: 'string', pattern: '^\\d+$' } as const;

export const object = <const Properties, const Required extends readonly (keyof Properties)[]>(
  properties: Properties,
  required: Required,
) => ({ type: 'object', properties, required, additionalProperties: false }) as const;

export const GAME = object({ game: ID }, ['game']);

const ACTIONS = [
  object({ type: { enum: ['leave', 'return'] } }, ['type']),
  object({ type: { enum: ['start'] }, order: { enum: ['random'] } }, ['type']),
  object({ type: { enum: ['rematch'] }, order: { enum: ['rotate'] } }, ['type']),
  object({ type: { enum: ['rename'] }, name: TEXT }, ['type', 'name']),
  object({ type: { enum: ['roll'] }, held: { type: 'array', items: { type: 'integer' } } }, ['type', 'held']),
  object({ type: { enum: ['score'] }, category: TEXT }, ['type', 'category']),
  object({ type: { enum: ['skip', 'release', 'remove'] }, seat: NUMBER }, ['type', 'seat']),
] as const;

const ACTION = { type: 'object', required: ['type'], discriminator: { propertyName: 'type' }, oneOf: ACTIONS } as const;

export const newGameSchema = {
  body: object({ rules: {}, name: TEXT, pace: { enum: ['slow', 'live'] } }, []),
} as const;

export const newSeatSchema = { params: GAME, body: object({ name: TEXT, id: ID }, []) } as const;

export const actionSchema = {
  params: GAME,
  body: object({ id: { type: 'string', minLength: 1, maxLength: 128 }, after: NUMBER, action: ACTION }, [
    'id',
    'after',
    'action',
  ]),
} as const;

export const reactionSchema = { params: GAME, body: object({ emoji: { enum: REACTIONS } }, ['emoji']) } as const;

export const eventsSchema = {
  params: GAME,
  querystring: { type: 'object', properties: { after: DIGITS, presence: { enum: ['true', 'false'] } } },
  headers: { type: 'object', properties: { 'last-event-id': { type: 'string', pattern: '^\\d*$' } } },
} as const;
