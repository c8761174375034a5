import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { playGame, timeRank, type Library } from './games.js';
import type { BenchOptions } from './options.js';
import { median, printTable } from './report.js';

async function load(folder: string): Promise<Library> {
  const open = (name: string) => import(pathToFileURL(join(folder, name)).href);
  return { ...(await open('engine.js')), ...(await open('solver.js')) };
}

export function printRank(host: string, times: number[][]): void {
  printTable(`One rank in ${host} under official, µs, medians of ${times[0].length} runs`, [
    ['all positions', '2 rolls left', '1 roll left', 'none left'],
    times.map((list) => median(list).toFixed(1)),
  ]);
}

export async function reportRank({ folder, runs }: BenchOptions): Promise<void> {
  const cpuTime = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
  printRank('Node', await timeRank(await load(folder), runs, cpuTime));
}

export async function reportOpponents({ folder, games }: BenchOptions): Promise<void> {
  const library = await load(folder);
  const levels = ['easy', 'medium', 'expert'] as const;
  const rows = [['rules', ...levels, 'best play']];
  for (const rules of ['official', 'simple', 'yatzy', 'yacht'] as const) {
    const strategy = await library.solve(rules);
    const cells = levels.map((level) => {
      const totals = Array.from({ length: games }, (_, seed) => playGame(library, { strategy, level, seed }));
      const mean = totals.reduce((sum, total) => sum + total) / games;
      const error = Math.sqrt(totals.reduce((sum, total) => sum + (total - mean) ** 2, 0)) / games;
      return `${mean.toFixed(1)} ± ${error.toFixed(1)}`;
    });
    rows.push([rules, ...cells, strategy.expectedScore.toFixed(4)]);
  }
  printTable(`Average totals over ${games} games, with standard errors`, rows);
}
