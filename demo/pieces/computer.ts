// The engine never moves for a computer, so a page that has no <yahtzee-game> does it with the solver.
import type { ComputerLevel, YahtzeeEngine } from 'yahtzee-elements/engine';
import { chooseMove, solve, type Strategy } from 'yahtzee-elements/solver';

/** Long enough to follow each move. */
const PAUSE_MS = 700;

/** Solved once, since every game on the page has the default rules. */
let solving: Promise<Strategy> | undefined;

/** Holds a die for each of these faces, and lets the others go. */
function holdFaces(engine: YahtzeeEngine, faces: number[]): void {
  const wanted = [...faces];
  engine.state.dice.forEach((face, index) => {
    const place = wanted.findIndex((each) => each === face);
    if (place >= 0) wanted.splice(place, 1);
    engine.hold(index, place >= 0);
  });
}

/** Plays the turn of the computer whose turn it is. Once the signal is aborted, it makes no more moves. */
export async function playComputerTurn(
  engine: YahtzeeEngine,
  level: ComputerLevel,
  signal: AbortSignal,
): Promise<void> {
  async function pause(): Promise<boolean> {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return !signal.aborted;
  }

  const strategy = await (solving ??= solve());
  while (await pause()) {
    engine.roll({ keepHolds: true });
    if (!(await pause())) return;
    const move = chooseMove(engine.state, level, strategy);
    if (move.type === 'score') return engine.score(move.category);
    holdFaces(engine, move.faces);
  }
}
