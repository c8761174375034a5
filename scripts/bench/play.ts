import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { times } from '../../src/rules/data.js';
import { playGame, timeRank, type Library } from './games.js';
import type { BenchOptions } from './options.js';
import { averageOf, formatAverage, median, printTable } from './report.js';

/** The engine and the solver, as they were bundled into the folder. */
export async function loadLibrary(folder: string): Promise<Library> {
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
  printRank('Node', await timeRank(await loadLibrary(folder), runs, cpuTime));
}

export async function reportOpponents({ folder, games }: BenchOptions): Promise<void> {
  const library = await loadLibrary(folder);
  const levels = ['easy', 'medium', 'expert'] as const;
  const rows = [['rules', ...levels, 'expectedScore']];
  for (const rules of ['official', 'simple', 'yatzy', 'yacht', 'maxi-yatzy', 'triple'] as const) {
    const strategy = await library.solve(rules, { estimate: true });
    const cells = levels.map((level) => {
      const totals = times(games, (seed) => playGame(library, { strategy, level, seed }).state.cards[0].total);
      return formatAverage(averageOf(totals));
    });
    rows.push([rules, ...cells, strategy.expectedScore.toFixed(strategy.exact ? 4 : 1)]);
  }
  printTable(`Average totals over ${games} games, with standard errors`, rows);
}
