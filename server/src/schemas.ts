// The shape of what clients send. Whether it makes sense in the game is for the referee and the engine to say.

const ID = { type: 'string', pattern: '^[\\w-]{22,64}$' } as const;
const TEXT = { type: 'string' } as const;
const NUMBER = { type: 'integer', minimum: 0 } as const;
const DIGITS = { type: 'string', pattern: '^\\d+$' } as const;

const object = <const Properties, const Required extends readonly (keyof Properties)[]>(
  properties: Properties,
  required: Required,
) => ({ type: 'object', properties, required, additionalProperties: false }) as const;

const GAME = object({ game: ID }, ['game']);

const ACTIONS = [
  object({ type: { enum: ['start', 'leave', 'return', 'rematch'] } }, ['type']),
  object({ type: { enum: ['roll'] }, held: { type: 'array', items: { type: 'integer' } } }, ['type', 'held']),
  object({ type: { enum: ['score'] }, category: TEXT }, ['type', 'category']),
  object({ type: { enum: ['skip', 'release'] }, seat: NUMBER }, ['type', 'seat']),
] as const;

const ACTION = { type: 'object', required: ['type'], discriminator: { propertyName: 'type' }, oneOf: ACTIONS } as const;

export const newGameSchema = {
  body: object({ rules: {}, name: TEXT, pace: { enum: ['slow', 'live'] } }, ['name']),
} as const;

export const newSeatSchema = { params: GAME, body: object({ name: TEXT, id: ID }, ['name']) } as const;

export const actionSchema = {
  params: GAME,
  body: object({ id: { type: 'string', minLength: 1, maxLength: 128 }, after: NUMBER, action: ACTION }, [
    'id',
    'after',
    'action',
  ]),
} as const;

export const eventsSchema = {
  params: GAME,
  querystring: { type: 'object', properties: { after: DIGITS } },
  headers: { type: 'object', properties: { 'last-event-id': { type: 'string', pattern: '^\\d*$' } } },
} as const;
