import { parseArgs } from 'node:util';

/** What each part of the benchmark is given. */
export interface BenchOptions {
  /** A scratch folder, which holds the bundled solver and engine. */
  folder: string;
  runs: number;
  games: number;
  /** A command to compare the solver with, or an empty string. */
  baseline: string;
}

/** Reads the command line. `parts` is those of the known parts that it asks for. */
export function readOptions(known: string[]): Omit<BenchOptions, 'folder'> & { parts: string[] } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      runs: { type: 'string', default: '11' },
      games: { type: 'string', default: '10000' },
      only: { type: 'string', default: known.join() },
      baseline: { type: 'string' },
    },
  });
  const count = (name: 'runs' | 'games') => {
    if (/^[1-9]\d*$/.test(values[name])) return Number(values[name]);
    throw new Error(`--${name} must be a whole number from 1, not "${values[name]}".`);
  };
  const parts = values.only.split(',');
  const unknown = parts.find((part) => !known.includes(part));
  if (unknown !== undefined) throw new Error(`--only takes ${known.join(', ')}, not "${unknown}".`);
  return { parts, runs: count('runs'), games: count('games'), baseline: values.baseline ?? positionals.join(' ') };
}
