import { YahtzeeEngine } from 'yahtzee-elements/engine';
import type { Design } from './design.js';

export const moments = ['start', 'middle', 'end'] as const;

/** How far the previewed game has come. */
export type Moment = (typeof moments)[number];

function playTurn(engine: YahtzeeEngine): void {
  engine.roll();
  const [best] = Object.entries(engine.state.options).sort((a, b) => b[1] - a[1])[0];
  engine.score(best);
}

/** The game that the owner sees. It can be played, and set to a moment that shows more of a theme than a blank card. */
export class Preview {
  readonly #game = document.createElement('yahtzee-game');
  #moment: Moment = 'middle';
  #attributes: Design['attributes'] = new Map();

  /** `onPlayersError` is called soon after the game is given players that make no sense. */
  constructor(stage: HTMLElement, onPlayersError: (message: string) => void) {
    this.#game.addEventListener('yahtzee-error', ({ detail }) => {
      if (detail.code === 'bad-players') onPlayersError(detail.message);
    });
    stage.append(this.#game);
    this.show();
  }

  setAttributes(attributes: Design['attributes']): void {
    const before = this.#attributes;
    this.#attributes = attributes;
    for (const name of before.keys()) if (!attributes.has(name)) this.#game.removeAttribute(name);
    for (const [name, value] of attributes) {
      // The preview must not leave a save behind for each letter of a key.
      if (name !== 'storage-key') this.#game.setAttribute(name, value === true ? '' : value);
    }
    // A game under way keeps its rules and players.
    if (['rules', 'players'].some((name) => before.get(name) !== attributes.get(name))) this.show();
  }

  show(moment: Moment = this.#moment): void {
    this.#moment = moment;
    this.#game.newGame();
    if (moment === 'start') return;
    const { rules, players } = this.#game.engine.toJSON();
    const engine = new YahtzeeEngine({ rules, players, seed: 7 });
    while (engine.state.status !== 'over' && (moment === 'end' || engine.state.round < 6)) playTurn(engine);
    if (moment === 'middle') {
      engine.roll();
      engine.hold(0);
      engine.hold(3);
    }
    this.#game.engine = engine;
  }
}
