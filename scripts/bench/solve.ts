import { execFileSync, execSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BenchOptions } from './options.js';
import { median, printTable } from './report.js';

/** What cold.ts prints. Times are in milliseconds, and memory is in megabytes. */
export type ColdSolve = Record<'expectedScore' | 'cpu' | 'wall' | 'memory', number>;

type Sample = ColdSolve & Record<'base' | 'ratio', number>;
type Column = [head: string, key: keyof Sample, digits: number];

/** In milliseconds: the CPU time that the command prints as `cpu_s <seconds>`, or else the time that it takes. */
function timeBaseline(command: string, rules: string): number {
  const start = performance.now();
  const output = execSync(`${command} ${rules}`, { encoding: 'utf8' });
  const elapsed = performance.now() - start;
  const seconds = /cpu_s\s+([\d.]+)/.exec(output)?.[1];
  return seconds ? Number(seconds) * 1000 : elapsed;
}

/** Solves a built-in rule set in a new process, as the element would: exactly if that is quick. */
export function solveCold(folder: string, rules: string): ColdSolve {
  const solver = pathToFileURL(join(folder, 'solver.js')).href;
  // On Linux a child inherits its parent's peak memory, so it is started by a small process and not by this one.
  const launch = `child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`;
  return JSON.parse(
    execFileSync(process.execPath, ['-e', launch, join(folder, 'cold.js'), solver, rules], { encoding: 'utf8' }),
  );
}

export function reportSolve({ folder, runs, baseline }: BenchOptions): void {
  const samples: Record<string, Sample[]> = { official: [], yatzy: [] };
  for (let run = 0; run < runs; run++) {
    for (const [rules, list] of Object.entries(samples)) {
      const base = baseline ? timeBaseline(baseline, rules) : NaN;
      const sample = solveCold(folder, rules);
      list.push({ ...sample, base, ratio: sample.cpu / base });
    }
  }
  const columns: Column[] = [
    ['expected', 'expectedScore', 4],
    ['CPU ms', 'cpu', 0],
    ['wall ms', 'wall', 0],
    ['peak MB', 'memory', 1],
  ];
  if (baseline) columns.push(['baseline ms', 'base', 0], ['CPU / baseline', 'ratio', 2]);
  printTable(`Cold solve in Node, medians of ${runs} interleaved runs`, [
    ['rules', ...columns.map(([head]) => head)],
    ...Object.entries(samples).map(([rules, list]) => [
      rules,
      ...columns.map(([, key, digits]) => median(list.map((sample) => sample[key])).toFixed(digits)),
    ]),
  ]);
}
