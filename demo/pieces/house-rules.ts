import { YahtzeeGame } from 'yahtzee-elements';
import { YahtzeeEngine, YahtzeeError, type RulesInput } from 'yahtzee-elements/engine';
import { findElement } from '../common/dom.js';
import { offerOpponents } from './opponent.js';

const examples = {
  'Six dice': `{
  "extends": "simple",
  "dice": 6,
  "upperBonus": { "threshold": 45, "points": 35 },
  "categories": ["fours", "fives", "sixes", "large-straight", "yahtzee",
    { "id": "three-pairs", "label": "Three Pairs", "section": "lower",
      "pattern": { "type": "groups", "sizes": [2, 2, 2] }, "score": 30 }]
}`,
  'Four rolls': `{
  "extends": "official",
  "rolls": 4,
  "upperBonus": { "threshold": 70, "points": 50 }
}`,
  'Two columns': `{
  "extends": "yacht",
  "columns": [1, 2],
  "saveRolls": true
}`,
  'Twelve sides': `{
  "extends": "simple",
  "sides": 12,
  "rolls": 5,
  "upperBonus": null,
  "categories": ["full-house", "small-straight", "chance",
    { "id": "twelves", "label": "Twelves", "section": "upper",
      "pattern": { "type": "face", "face": 12 }, "score": "matched" }]
}`,
};

const game = findElement('#house yahtzee-game', YahtzeeGame);
const editor = findElement('#house textarea', HTMLTextAreaElement);
const errorLine = findElement('#rules-error', HTMLElement);
const opponentList = findElement('#house select', HTMLSelectElement);
const chosenPlayers = offerOpponents(opponentList);

function playByEditedRules(): void {
  errorLine.textContent = '';
  try {
    // The game would fall back on the default rules. Having an engine check them first keeps the game in hand.
    const rules: RulesInput = JSON.parse(editor.value);
    new YahtzeeEngine({ rules });
    game.rules = rules;
    game.newGame();
  } catch (error) {
    if (error instanceof SyntaxError) errorLine.textContent = `That isn't JSON. ${error.message}`;
    else if (error instanceof YahtzeeError) errorLine.textContent = error.message;
    else throw error;
  }
  editor.setAttribute('aria-invalid', String(!!errorLine.textContent));
}

function loadExample(json: string): void {
  editor.value = json;
  playByEditedRules();
}

for (const [name, json] of Object.entries(examples)) {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: name });
  button.addEventListener('click', () => loadExample(json));
  findElement('#presets', HTMLElement).append(button);
}
findElement('#house form', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  playByEditedRules();
});
opponentList.addEventListener('change', () => {
  game.players = chosenPlayers();
  game.newGame();
});
loadExample(examples['Six dice']);
