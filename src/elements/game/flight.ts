import type { ReactiveElement } from 'lit';

/** Sends a box's points from the dice to that box, once the game has drawn them there. */
export async function showPointsTravel(game: ReactiveElement, player: number, category: string): Promise<void> {
  await game.updateComplete;
  const root = game.shadowRoot!;
  const scorecard = root.querySelector('yahtzee-scorecard')!;
  await scorecard.updateComplete;
  scorecard.receivePoints(player, category, root.querySelector('.dice')!.getBoundingClientRect());
}
