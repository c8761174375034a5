// Runs in Node and in the browser, so the solver and the engine are passed in.

/** Plays one seeded game at a level, and gives its total. `onState` sees each state that calls for a move. */
export function playGame({ YahtzeeEngine, chooseMove }, { rules, strategy, level, seed, onState }) {
  const engine = new YahtzeeEngine({ rules, seed });
  while (engine.state.status !== 'over') {
    engine.roll();
    onState?.(engine.state);
    const move = chooseMove(engine.state, level, strategy);
    if (move.type === 'score') engine.score(move.category);
    const { dice } = engine.state;
    for (const face of move.faces ?? []) {
      engine.hold(dice.findIndex((shown, index) => shown === face && !engine.state.held[index]));
    }
  }
  return engine.state.cards[0].total;
}

/** Microseconds for one `rank`, for each run: over all the positions of 100 games, then by the rolls left. */
export async function timeRank(library, runs, now = () => performance.now()) {
  const rules = 'official';
  const strategy = await library.solve(rules);
  const states = [];
  const onState = (state) => states.push(state);
  for (let seed = 0; seed < 100; seed++) playGame(library, { rules, strategy, level: 'expert', seed, onState });

  const groups = [states, ...[2, 1, 0].map((left) => states.filter(({ rollsLeft }) => rollsLeft === left))];
  const times = groups.map(() => []);
  for (let run = 0; run < runs; run++) {
    groups.forEach((group, index) => {
      const start = now();
      for (const state of group) strategy.rank(state);
      times[index].push(((now() - start) * 1000) / group.length);
    });
  }
  return times;
}
