// A game without <yahtzee-game>: requests go up to an engine, and its state comes down to the pieces.
import { YahtzeeScorecard } from 'yahtzee-elements';
import { YahtzeeEngine, type GameState } from 'yahtzee-elements/engine';
import { findElement } from '../common/dom.js';

const card = findElement('#card yahtzee-scorecard', YahtzeeScorecard);
const roll = findElement('#card button', HTMLButtonElement);
const status = findElement('#card [role="status"]', HTMLElement);
const dice = [1, 2, 3, 4, 5].map((position) => Object.assign(document.createElement('yahtzee-die'), { position }));
findElement('#card .hand', HTMLElement).append(...dice);

let engine: YahtzeeEngine;

const canRoll = ({ status, rollsLeft, held }: GameState): boolean =>
  status === 'over' || (rollsLeft > 0 && held.includes(false));

function show(state: GameState): void {
  const over = state.status === 'over';
  const rolled = state.dice[0] !== null;
  card.state = state;
  dice.forEach((die, index) =>
    Object.assign(die, { value: state.dice[index], held: state.held[index], disabled: !rolled || !state.rollsLeft }),
  );
  roll.textContent = over ? 'New game' : 'Roll';
  // Not `disabled`, which would drop the keyboard's focus.
  roll.setAttribute('aria-disabled', String(!canRoll(state)));
  status.textContent = over
    ? `Final score: ${state.cards[0].total}.`
    : `${rolled ? `Dice: ${state.dice.join(', ')}. ` : ''}Rolls left: ${state.rollsLeft}.`;
}

function start(): void {
  engine = new YahtzeeEngine();
  engine.subscribe(show);
  engine.roll();
}

roll.addEventListener('click', () => {
  if (engine.state.status === 'over') start();
  else if (canRoll(engine.state)) engine.roll({ keepHolds: true });
});
dice.forEach((die, index) =>
  die.addEventListener('yahtzee-die-toggle', ({ detail }) => engine.hold(index, detail.held)),
);
card.addEventListener('yahtzee-category-select', ({ detail }) => engine.score(detail.category));
start();
