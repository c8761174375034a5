/** Why a call was refused. */
export type ErrorCode =
  | 'game-over'
  | 'not-rolled'
  | 'no-rolls-left'
  | 'all-held'
  | 'bad-die'
  | 'unknown-category'
  | 'category-taken'
  | 'joker-restricted'
  | 'nothing-to-undo'
  | 'bad-options'
  | 'bad-rules'
  | 'bad-players'
  | 'bad-seed'
  | 'bad-save'
  | 'unsolvable-rules';

/** Thrown by a call that can't be taken. The call has changed nothing. */
export class YahtzeeError extends Error {
  override readonly name = 'YahtzeeError';

  /** The cause, for programs. The message gives cause and cure for people. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function fail(code: ErrorCode, message: string): never {
  throw new YahtzeeError(code, message);
}

/** Quotes any value for a message: briefly, since it may be a whole damaged file. */
export function quote(value: unknown): string {
  let text: string = typeof value;
  try {
    text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? text);
  } catch {
    // A cycle or a bigint: its type will do.
  }
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** Refuses a value, in the one form that all input errors share. */
export function refuse(code: ErrorCode, what: string, wanted: string, value: unknown): never {
  return fail(code, `${what} must be ${wanted}, not ${quote(value)}.`);
}
