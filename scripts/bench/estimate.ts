import { times } from '../../src/rules/data.js';
import { resolveRules } from '../../src/rules/resolve.js';
import type { RulesInput } from '../../src/rules/types.js';
import type { Strategy } from '../../src/solver/types.js';
import { playGame } from './games.js';
import type { BenchOptions } from './options.js';
import { loadLibrary } from './play.js';
import { averageOf, formatAverage, median, printTable, type Average } from './report.js';
import { solveCold } from './solve.js';

/** `best` is what best play averages, where that is known. */
const CASES: { name: string; rules: RulesInput; best?: number }[] = [
  { name: 'maxi-yatzy', rules: 'maxi-yatzy', best: 496.63 },
  { name: 'maxi-yatzy, no saved rolls', rules: { extends: 'maxi-yatzy', saveRolls: false }, best: 394.56 },
  { name: 'official', rules: 'official', best: 254.5877 },
  { name: 'yatzy', rules: 'yatzy', best: 248.44 },
  { name: 'triple', rules: 'triple' },
];

/** An estimate even for rules that `solve` would solve exactly. It is imported late, since it needs the built kernels. */
async function forceEstimate(rules: RulesInput): Promise<Strategy> {
  const { solveByEstimate } = await import('../../src/solver/estimate/index.js');
  const { createStrategy } = await import('../../src/solver/strategy.js');
  return createStrategy(await solveByEstimate(resolveRules(rules), undefined, () => {}));
}

const percentOf = ({ mean, error }: Average, whole: number): string =>
  formatAverage({ mean: (100 * mean) / whole, error: (100 * error) / whole }, 2);

function reportCost({ folder, runs }: BenchOptions): void {
  const names = ['yatzy', 'maxi-yatzy', 'triple'];
  const rounds = times(runs, () => names.map((rules) => solveCold(folder, rules)));
  printTable(`Cold estimate in Node beside an exact yatzy, medians of ${runs} interleaved runs`, [
    ['rules', 'CPU ms', 'wall ms', 'peak MB', 'CPU / yatzy'],
    ...names.map((rules, index) => [
      rules,
      median(rounds.map((round) => round[index].cpu)).toFixed(0),
      median(rounds.map((round) => round[index].wall)).toFixed(0),
      median(rounds.map((round) => round[index].memory)).toFixed(1),
      median(rounds.map((round) => round[index].cpu / round[0].cpu)).toFixed(2),
    ]),
  ]);
}

async function reportStrength({ folder, games }: BenchOptions): Promise<void> {
  const library = await loadLibrary(folder);
  const rows = [['rules', 'average', '% of best play', 'expectedScore', 'average, % of that', '% lost, exact review']];
  for (const { name, rules, best } of CASES) {
    const strategy = await forceEstimate(rules);
    // What an exact review says was lost has no luck in it, so it is a far finer measure than the average.
    const judge = await library.solve(rules, { estimate: true });
    const results = times(games, (seed) => {
      const engine = playGame(library, { strategy, level: 'expert', seed });
      return { total: engine.state.cards[0].total, lost: judge.exact ? judge.review(engine)[0].lost : NaN };
    });
    const average = averageOf(results.map(({ total }) => total));
    rows.push([
      name,
      formatAverage(average),
      best ? percentOf(average, best) : '',
      strategy.expectedScore.toFixed(1),
      percentOf(average, strategy.expectedScore),
      judge.exact ? percentOf(averageOf(results.map(({ lost }) => lost)), judge.expectedScore) : '',
    ]);
  }
  printTable(`The estimated expert over ${games} games, with standard errors`, rows);
}

/** What an estimated strategy costs to make, and how well it plays. */
export async function reportEstimate(options: BenchOptions): Promise<void> {
  reportCost(options);
  await reportStrength(options);
}
