/** What a chunk exports. */
export type Exports = Record<string, unknown>;

/** A chunk's code, as a CommonJS module in a function. */
export type Factory = (exports: Exports, require: (path: string) => Exports | Promise<Exports>) => void;

interface Chunk {
  readonly factory: Factory;
  /** Present once the chunk has run. */
  exports?: Exports;
}

interface Registry extends Map<string, Chunk> {
  /** Where the page's first script from dist/cdn/ came from. The npm build runs none. */
  scriptURL?: string;
}

const KEY = Symbol.for('yahtzee-elements.chunks');

/**
 * The chunks that have arrived in this page, by file name. A name holds a hash of its build,
 * so two builds don't mix, and one build that is loaded from two URLs runs once.
 */
export const chunks: Registry = ((globalThis as { [KEY]?: Registry })[KEY] ??= new Map<string, Chunk>());

/** Adds a chunk without running it, unless it is there already. */
export function register(fileName: string, factory: Factory): void {
  if (!chunks.has(fileName)) chunks.set(fileName, { factory });
}
