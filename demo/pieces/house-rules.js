import { YahtzeeEngine } from 'yahtzee-elements/engine';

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

const section = document.getElementById('house');
const game = section.querySelector('yahtzee-game');
const text = section.querySelector('textarea');
const refusal = document.getElementById('refusal');

function play() {
  refusal.textContent = '';
  try {
    // The game would fall back on the default rules. Asking an engine first keeps the game in hand.
    const rules = JSON.parse(text.value);
    new YahtzeeEngine({ rules });
    game.rules = rules;
    game.newGame();
  } catch (error) {
    refusal.textContent = error instanceof SyntaxError ? `That isn't JSON. ${error.message}` : error.message;
  }
  text.setAttribute('aria-invalid', !!refusal.textContent);
}

function load(name) {
  text.value = examples[name];
  play();
}

for (const name of Object.keys(examples)) {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: name });
  button.addEventListener('click', () => load(name));
  document.getElementById('presets').append(button);
}
section.querySelector('form').addEventListener('submit', (event) => {
  event.preventDefault();
  play();
});
load('Six dice');
