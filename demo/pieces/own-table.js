// A game without <yahtzee-game>: requests go up to an engine, and its state comes down to the pieces.
import { YahtzeeEngine } from 'yahtzee-elements/engine';

const section = document.getElementById('card');
const card = section.querySelector('yahtzee-scorecard');
const roll = section.querySelector('button');
const status = section.querySelector('[role="status"]');
const dice = [1, 2, 3, 4, 5].map((position) => Object.assign(document.createElement('yahtzee-die'), { position }));
section.querySelector('.hand').append(...dice);

let engine;

const canRoll = ({ status, rollsLeft, held }) => status === 'over' || (rollsLeft > 0 && held.includes(false));

function show(state) {
  const over = state.status === 'over';
  const rolled = state.dice[0] !== null;
  card.state = state;
  dice.forEach((die, index) =>
    Object.assign(die, { value: state.dice[index], held: state.held[index], disabled: !rolled || !state.rollsLeft }),
  );
  roll.textContent = over ? 'New game' : 'Roll';
  // Not `disabled`, which would drop the keyboard's focus.
  roll.setAttribute('aria-disabled', !canRoll(state));
  status.textContent = over
    ? `Final score: ${state.cards[0].total}.`
    : `${rolled ? `Dice: ${state.dice.join(', ')}. ` : ''}Rolls left: ${state.rollsLeft}.`;
}

function start() {
  engine = new YahtzeeEngine();
  engine.subscribe(show);
  engine.roll();
}

roll.addEventListener('click', () => {
  if (engine.state.status === 'over') start();
  else if (canRoll(engine.state)) engine.roll({ keepHolds: true });
});
section.addEventListener('yahtzee-die-toggle', ({ target, detail }) => engine.hold(dice.indexOf(target), detail.held));
section.addEventListener('yahtzee-category-select', ({ detail }) => engine.score(detail.category));
start();
