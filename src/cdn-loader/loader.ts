// Loads the lazy chunks of dist/cdn/. Native chunks would import the entry by its file name, so `yahtzee.js?v=2` or a
// renamed file would run it a second time; a classic script couldn't use them; and a browser remembers an import that
// failed. So each chunk's file only puts a function in a registry, which works as a script and as a module alike.
import { chunks, register, type Exports, type Factory } from './registry.js';

/** What the build tells the loader. */
export interface Program {
  /** What follows a chunk's name in the name of its file: the build's hash, and `.js`. */
  readonly ending: string;
  /** That of the entry chunk, whose name is `main`. */
  readonly factory: Factory;
  /** For each lazy chunk that imports others, all of those, so that they download together. */
  readonly dependencies: Readonly<Record<string, readonly string[]>>;
}

/** Runs the entry chunk and returns its exports. Lazy chunks are found beside `baseURL`, and run by `runFile`. */
export function start(program: Program, baseURL: string, runFile: (url: string) => Promise<unknown>): Exports {
  let failures = 0;

  function run(name: string): Exports {
    const chunk = chunks.get(name + program.ending)!;
    if (!chunk.exports) {
      const exports = {};
      chunk.factory(exports, requireChunk);
      chunk.exports = exports;
    }
    return chunk.exports;
  }

  async function download(fileName: string): Promise<void> {
    const url = new URL(fileName, baseURL);
    // A new query is what makes a browser try again.
    if (failures) url.search = `${failures}`;
    await runFile(url.href);
    if (!chunks.has(fileName)) throw new Error(`The server did not send the right file for ${url}`);
  }

  /**
   * The bundler turns both kinds of import into `require()`. A static import always finds its chunk here, because a
   * chunk runs only after its dependencies have arrived. An `import()` calls this inside `then()`, so it may be given
   * a promise.
   */
  function requireChunk(path: string): Exports | Promise<Exports> {
    const name = path.replace('./', '');
    const missing = [name, ...(program.dependencies[name] ?? [])]
      .map((needed) => needed + program.ending)
      .filter((fileName) => !chunks.has(fileName));
    if (!missing.length) return run(name);
    return Promise.all(missing.map(download)).then(
      () => run(name),
      (error) => {
        failures++;
        throw error;
      },
    );
  }

  chunks.scriptURL ||= baseURL;
  register(`main${program.ending}`, program.factory);
  return run('main');
}
