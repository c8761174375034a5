// Only compiled: the typings must take the first group and refuse the second.
import { createRef } from 'react';
import type { YahtzeeGame } from 'yahtzee-elements';

export const right = [
  <yahtzee-game ref={createRef<YahtzeeGame>()} className="wide" lang="de" keep-holds runningTotals />,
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
];
