// A game without <yahtzee-game>: requests go up to an engine, and its state comes down to the pieces.
import { YahtzeeScorecard } from 'yahtzee-elements';
import { YahtzeeEngine, type ComputerLevel, type GameState } from 'yahtzee-elements/engine';
import { findElement } from '../common/dom.js';
import { playComputerTurn } from './computer.js';
import { offerOpponents } from './opponent.js';

/** How long the dice tumble. */
const ROLL_MS = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 550;

const card = findElement('#card yahtzee-scorecard', YahtzeeScorecard);
const rollButton = findElement('#card button', HTMLButtonElement);
const statusLine = findElement('#card [role="status"]', HTMLElement);
const opponentList = findElement('#card select', HTMLSelectElement);
const chosenPlayers = offerOpponents(opponentList);
const dice = [1, 2, 3, 4, 5].map((position) => Object.assign(document.createElement('yahtzee-die'), { position }));
findElement('#card .hand', HTMLElement).append(...dice);

let engine: YahtzeeEngine;
/** Aborted when the game is replaced, which stops its computer. */
let currentGame = new AbortController();
/** What the computer wrote in its last turn, until the player rolls. */
let computerMove = '';
/** Set while the dice tumble. The engine has the result already, and the page keeps it to itself until they land. */
let landing: number | undefined;

const computerInTurn = ({ status, player }: GameState): ComputerLevel | undefined =>
  status === 'over' ? undefined : engine.players[player].computer;

const canRoll = (state: GameState): boolean =>
  !landing && !computerInTurn(state) && state.rollsLeft > 0 && state.held.includes(false);

function statusOf(state: GameState): string {
  const { status, cards, dice, rollsLeft } = state;
  if (status === 'over') {
    const totals = cards.map(({ name, total }) => (cards.length > 1 ? `${name} has ${total}` : total));
    return `Final score: ${totals.join(', ')}.`;
  }
  if (computerInTurn(state)) return 'The computer is playing.';
  if (landing) return 'Rolling…';
  return `${dice[0] ? `Dice: ${dice.join(', ')}. ` : ''}Rolls left: ${rollsLeft}.`;
}

function show(state: GameState): void {
  const isOver = state.status === 'over';
  const isLocked = !!landing || !!computerInTurn(state);
  // A card with no options can't be pressed.
  card.state = isLocked ? { ...state, options: {} } : state;
  dice.forEach((die, index) => {
    die.value = state.dice[index];
    die.held = state.held[index];
    die.rolling = !!landing && !state.held[index];
    die.disabled = isLocked || !state.dice[index] || !state.rollsLeft;
  });
  rollButton.textContent = isOver ? 'New game' : 'Roll';
  // Not `disabled`, which would drop the keyboard's focus.
  rollButton.setAttribute('aria-disabled', String(!isOver && !canRoll(state)));
  statusLine.textContent = `${computerMove} ${statusOf(state)}`.trim();
}

function land(): void {
  landing = undefined;
  show(engine.state);
}

function describeComputerMove({ cards }: GameState, category: string): string {
  const label = engine.rules.categories.find(({ id }) => id === category)?.label;
  return `The computer wrote ${cards[1].boxes[category]} in ${label}.`;
}

function startGame(): void {
  currentGame.abort();
  currentGame = new AbortController();
  engine = new YahtzeeEngine({ players: chosenPlayers() });
  let before = engine.state;
  engine.subscribe((state, move) => {
    computerMove = move.type === 'score' && computerInTurn(before) ? describeComputerMove(state, move.category) : '';
    before = state;
    clearTimeout(landing);
    landing = move.type === 'roll' && ROLL_MS ? window.setTimeout(land, ROLL_MS) : undefined;
    show(state);
    const level = computerInTurn(state);
    if (level && move.type === 'score') void playComputerTurn(engine, level, currentGame.signal);
  });
  engine.roll();
}

rollButton.addEventListener('click', () => {
  if (engine.state.status === 'over') startGame();
  else if (canRoll(engine.state)) engine.roll({ keepHolds: true });
});
dice.forEach((die, index) =>
  die.addEventListener('yahtzee-die-toggle', ({ detail }) => engine.hold(index, detail.held)),
);
card.addEventListener('yahtzee-category-select', ({ detail }) => engine.score(detail.category));
opponentList.addEventListener('change', startGame);
startGame();
