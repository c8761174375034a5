// Runs in Node and in the browser, so the solver and the engine are passed in.
import type * as Engine from '../../src/engine/index.js';
import type * as Solver from '../../src/solver/index.js';

export type Library = typeof Engine & typeof Solver;

interface Game {
  strategy: Solver.Strategy;
  level: Engine.ComputerLevel;
  seed: number;
  onState?: (state: Engine.GameState) => void;
}

/** Which of the dice make up these faces. */
function indexesOf(faces: number[], dice: Engine.GameState['dice']): number[] {
  const held: number[] = [];
  for (const face of faces) held.push(dice.findIndex((shown, index) => shown === face && !held.includes(index)));
  return held;
}

/** Plays one seeded game at a level, to its end. `onState` sees each state that calls for a move. */
export function playGame(
  { YahtzeeEngine, chooseMove }: Library,
  { strategy, level, seed, onState }: Game,
): Engine.YahtzeeEngine {
  const engine = new YahtzeeEngine({ rules: strategy.rules, seed });
  while (engine.state.status !== 'over') {
    engine.roll();
    onState?.(engine.state);
    const move = chooseMove(engine.state, level, strategy);
    if (move.type === 'score') engine.score(move.category);
    else engine.apply({ type: 'hold', held: indexesOf(move.faces, engine.state.dice) });
  }
  return engine;
}

/** Microseconds for one `rank`, for each run: over all the positions of 100 games, then by the rolls left. */
export async function timeRank(library: Library, runs: number, now = () => performance.now()): Promise<number[][]> {
  const strategy = await library.solve('official');
  const states: Engine.GameState[] = [];
  const onState = (state: Engine.GameState) => states.push(state);
  for (let seed = 0; seed < 100; seed++) playGame(library, { strategy, level: 'expert', seed, onState });

  const groups = [states, ...[2, 1, 0].map((left) => states.filter(({ rollsLeft }) => rollsLeft === left))];
  const times = groups.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    groups.forEach((group, index) => {
      const start = now();
      for (const state of group) strategy.rank(state);
      times[index].push(((now() - start) * 1000) / group.length);
    });
  }
  return times;
}
