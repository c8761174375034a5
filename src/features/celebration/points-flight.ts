import type { ReactiveElement } from 'lit';

const FLIGHT_MS = 550;

/** Set on the element, since it lies inside the scorecard, whose own styles are in the first download. */
const STYLE = `
  position: absolute;
  top: 0;
  left: 0;
  z-index: 1;
  padding: 0.2em 0.45em;
  border-radius: var(--_small-radius);
  background: var(--_accent);
  color: var(--_on-accent);
  box-shadow: 0 0.15em 0.5em #0006;
  font-weight: 700;
  white-space: nowrap;
  pointer-events: none;
`;

const centreOf = ({ x, y, width, height }: DOMRect): { x: number; y: number } => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** Sends a copy of a box's points from a place on screen to that box. `frame` is the box's positioned ancestor. */
function flyPoints(frame: Element, box: Element, from: DOMRect): void {
  const target = box.getBoundingClientRect();
  if (!target.width) return;
  const origin = frame.getBoundingClientRect();
  const translation = (rect: DOMRect): string => {
    const { x, y } = centreOf(rect);
    return `calc(${x - origin.x}px - 50%) calc(${y - origin.y}px - 50%)`;
  };
  const points = frame.ownerDocument.createElement('span');
  points.className = 'flying-points';
  points.style.cssText = STYLE;
  points.textContent = box.textContent;
  points.setAttribute('aria-hidden', 'true');
  frame.append(points);

  const keyframes = [
    { translate: translation(from), scale: 1, opacity: 0 },
    { translate: translation(from), scale: 2, opacity: 1, offset: 0.25, easing: 'ease-in-out' },
    { translate: translation(target), scale: 1, opacity: 1 },
  ];
  const flight = points.animate(keyframes, FLIGHT_MS);
  flight.onfinish = flight.oncancel = () => points.remove();
  // The box keeps its number out of sight until the copy lands.
  box.animate({ color: ['transparent', 'transparent'] }, FLIGHT_MS);
}

/** Sends a box's points to it from the dice, or from the result in their place, once the game has drawn them there. */
export async function showPointsTravel(game: ReactiveElement, player: number, category: string): Promise<void> {
  await game.updateComplete;
  const scorecard = game.shadowRoot!.querySelector('yahtzee-scorecard')!;
  await scorecard.updateComplete;
  const card = scorecard.shadowRoot!;
  const box = card.querySelector(`.filled[data-player="${player}"][data-category="${category}"]`);
  if (box)
    flyPoints(
      card.querySelector('.root')!,
      box,
      game.shadowRoot!.querySelector('.dice, yahtzee-result-card')!.getBoundingClientRect(),
    );
}
