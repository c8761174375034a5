import { YahtzeeEngine } from 'yahtzee-elements/engine';

function playTurn(engine) {
  engine.roll();
  const [best] = Object.entries(engine.state.options).sort((a, b) => b[1] - a[1])[0];
  engine.score(best);
}

/** The game that the owner sees. It can be played, and set to a moment that shows more of a theme than a blank card. */
export class Preview {
  #game = document.createElement('yahtzee-game');
  #moment = 'middle';

  /** `refused(message)` is called soon after the game is given players that make no sense. */
  constructor(stage, refused) {
    this.#game.addEventListener('yahtzee-error', ({ detail }) => {
      if (detail.code === 'bad-players') refused(detail.message);
    });
    stage.append(this.#game);
    this.show();
  }

  /** Sets an attribute: text, `true` for a switch, or nothing to remove it. */
  set(name, value) {
    // The preview must not leave a save behind for each letter of a key.
    if (name === 'storage-key') return;
    if (value) this.#game.setAttribute(name, value === true ? '' : value);
    else this.#game.removeAttribute(name);
    // A game under way keeps its rules and players.
    if (name === 'rules' || name === 'players') this.show();
  }

  /** Shows the `start`, `middle` or `end` of a game. */
  show(moment = this.#moment) {
    this.#moment = moment;
    this.#game.newGame();
    if (moment === 'start') return;
    const { rules, players } = this.#game.engine;
    const engine = new YahtzeeEngine({ rules: rules.id, players, seed: 7 });
    while (engine.state.status !== 'over' && (moment === 'end' || engine.state.round < 6)) playTurn(engine);
    if (moment === 'middle') {
      engine.roll();
      engine.hold(0);
      engine.hold(3);
    }
    this.#game.engine = engine;
  }
}
