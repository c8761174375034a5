import type { YahtzeeGame } from 'yahtzee-elements';
import { YahtzeeEngine, type Save } from 'yahtzee-elements/engine';
import type { Design } from './design.js';

function playTurn(engine: YahtzeeEngine): void {
  engine.roll();
  const [best] = Object.entries(engine.state.options).sort((a, b) => b[1] - a[1])[0];
  engine.score(best);
}

/** A game like this one, played as far as the design's moment. */
function engineAt({ moment, attributes }: Design, { rules, players, seed }: Save): YahtzeeEngine {
  const engine = new YahtzeeEngine({ rules, players, seed: attributes.has('seed') ? seed : 7 });
  if (moment === 'start') return engine;
  while (engine.state.status !== 'over' && (moment === 'end' || engine.state.round < 6)) playTurn(engine);
  if (moment === 'middle') {
    engine.roll();
    engine.hold(0);
    engine.hold(3);
  }
  return engine;
}

/**
 * The game that the owner sees. It can be played, and set to a moment that shows more of a theme than a blank card.
 *
 * A choice in a game's own menu overrides its attributes for as long as the element lasts. So that the design has the
 * last word, the preview replaces the element.
 */
export class Preview {
  readonly #stage: HTMLElement;
  readonly #onRefusal: (attribute: string, message: string) => void;
  #shown?: { design: Design; game: YahtzeeGame; engine: YahtzeeEngine };
  #hasOwnSettings = false;

  /** `onRefusal` is called soon after the game is given an attribute that makes no sense. */
  constructor(stage: HTMLElement, onRefusal: (attribute: string, message: string) => void) {
    this.#stage = stage;
    this.#onRefusal = onRefusal;
    // The menu's checkboxes and lists fire this event, which crosses shadow roots.
    stage.addEventListener('input', () => (this.#hasOwnSettings = true));
  }

  /** Follows the design. Where it can, it leaves an open menu, a hint and the moves made so far as they are. */
  update(design: Design): void {
    if (!this.#shown) return this.restart(design);
    const { design: before, game, engine } = this.#shown;
    const differs = (name: string): boolean => before.attributes.get(name) !== design.attributes.get(name);
    // A game that was started in the preview may have other rules and players than the design.
    if (['rules', 'players', 'seed'].some(differs) || game.engine !== engine) this.restart(design);
    else if (before.attributes !== design.attributes || this.#hasOwnSettings)
      this.#replaceGame(design, engine.toJSON());
  }

  /** Shows the design's moment afresh. */
  restart(design: Design): void {
    this.#replaceGame(design);
  }

  #replaceGame(design: Design, progress?: Save): void {
    const game = document.createElement('yahtzee-game');
    for (const [name, value] of design.attributes) game.setAttribute(name, value === true ? '' : value);
    // The preview must neither leave a save behind nor bring one up.
    game.noStorage = true;
    game.addEventListener('yahtzee-error', ({ detail }) => {
      const refused = [...design.attributes.keys()].find((name) => detail.message.startsWith(`Ignoring ${name}.`));
      if (game.isConnected && refused) this.#onRefusal(refused, detail.message);
    });
    this.#stage.replaceChildren(game);
    // The element has now read the rules and players from its attributes.
    game.newGame();
    const engine = progress ? YahtzeeEngine.fromJSON(progress) : engineAt(design, game.engine.toJSON());
    game.engine = engine;
    this.#shown = { design, game, engine };
    this.#hasOwnSettings = false;
  }
}
