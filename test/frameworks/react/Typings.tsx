// Only compiled: the typings must take the first group and refuse the second.
import { createRef } from 'react';
import type { YahtzeeGame } from 'yahtzee-elements';

export const right = [
  <yahtzee-game ref={createRef<YahtzeeGame>()} className="wide" lang="de" keep-holds runningTotals />,
  <yahtzee-game hide="undo hint" one-game share-url="/play" sort-dice dice-position="bottom" />,
  <yahtzee-game oneGame shareUrl="" sortDice dicePosition="top">
    <a slot="menu" href="/club" />
  </yahtzee-game>,
  <yahtzee-game
    onyahtzee-start={(event) => event.detail.state.round satisfies number}
    onyahtzee-action={(event) => event.detail.action === 'hint'}
    onyahtzee-store={(event) => event.detail.state.round satisfies number}
  />,
  async (game: YahtzeeGame) => game.importData(await game.exportData()),
  <yahtzee-die value={4} held onyahtzee-die-toggle={(event) => event.detail.held satisfies boolean} />,
  <yahtzee-scorecard rules="yatzy" onyahtzee-category-select={(event) => event.detail.category satisfies string} />,
];

export const wrong = [
  // @ts-expect-error No such property.
  <yahtzee-game colour="red" />,
  // @ts-expect-error Rules are an id or an object.
  <yahtzee-game rules={3} />,
  // @ts-expect-error That event has no points.
  <yahtzee-game onyahtzee-game-over={(event) => event.detail.points} />,
  // @ts-expect-error The dice are at the top or the bottom.
  <yahtzee-game dice-position="left" />,
  // @ts-expect-error There is no such action.
  <yahtzee-game onyahtzee-action={(event) => event.detail.action === 'cheat'} />,
];
