import { YahtzeeEngine } from '../../src/engine/index.js';
import { ComputerSeat } from '../../src/match/computer-seat.js';
import { Match } from '../../src/match/match.js';
import { localSeat } from '../../src/match/seat.js';

export const SHORT = { extends: 'simple', categories: ['sixes', 'yahtzee', 'chance'] };
export const ROLL_MS = 700;
export const HAL = { name: 'Hal', computer: 'expert' };

/** A `Clock` that moves only when it is told to. */
export class FakeClock {
  now = 0;
  timers = new Set();

  after(milliseconds, callback) {
    const timer = { due: this.now + milliseconds, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  tick(milliseconds) {
    const end = this.now + milliseconds;
    for (;;) {
      const [next] = [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (!next) break;
      this.timers.delete(next);
      this.now = next.due;
      next.callback();
    }
    this.now = end;
  }
}

/** Lets the promises that are ready run on. */
export async function flush() {
  for (let step = 0; step < 20; step++) await null;
}

/** A solver whose downloads and solves end when the test says so. Its advice is always the last open box. */
export function fakeSolver() {
  const downloads = [];
  const solves = [];
  const module = {
    solve: (rules, options) => new Promise((resolve, reject) => solves.push({ rules, ...options, resolve, reject })),
    chooseMove: ({ options }) => ({ type: 'score', category: Object.keys(options).at(-1) }),
  };
  const load = () => new Promise((resolve, reject) => downloads.push({ resolve: () => resolve(module), reject }));
  const arrive = async () => {
    downloads.at(-1).resolve();
    await flush();
  };
  const finish = async () => {
    await arrive();
    solves.at(-1).resolve({});
    await flush();
  };
  return { load, downloads, solves, arrive, finish };
}

function withoutSolver(rules, listener) {
  listener({ status: 'unsolvable' });
  return () => {};
}

/** A started match, with all that it has published. `dice`, such as '11234', fixes every roll. */
export function startMatch({
  rules = SHORT,
  players = ['Ann'],
  dice,
  engine = new YahtzeeEngine({ rules, players, seed: 1, roller: dice && (({ index }) => +dice[index]) }),
  clock = new FakeClock(),
  watchSolution = withoutSolver,
  seats = engine.players.map(({ computer }) =>
    computer ? new ComputerSeat(computer, engine.rules, watchSolution, clock) : localSeat,
  ),
  reducedMotion = false,
  fromOtherTab = false,
  onEvent = () => {},
  ...changes
} = {}) {
  const options = {
    keepHolds: false,
    manualRoll: false,
    scorePad: false,
    rollDuration: ROLL_MS,
    paused: false,
    ...changes,
  };
  const views = [];
  const events = [];
  const match = new Match({
    engine,
    seats,
    options,
    clock,
    fromOtherTab,
    prefersReducedMotion: () => reducedMotion,
    onView: (view) => views.push(view),
    onEvent: (event) => {
      events.push(event);
      onEvent(event);
    },
  });
  match.start();
  const rollAndSettle = () => {
    match.roll();
    clock.tick(options.rollDuration);
  };
  return { match, engine, clock, options, views, events, rollAndSettle, types: () => events.map(({ type }) => type) };
}

export const written = (engine) => engine.state.cards.map(({ boxes }) => Object.keys(boxes));
