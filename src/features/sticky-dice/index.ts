// The styles keep the dice in view while a card scrolls. This keeps the card's column heads and its focus out from
// under them.
import type { Install } from '../../elements/shared/feature.js';

/** A browser may take a box that has scrolled under the dice to be in view. This brings it out when keys lead to it. */
function uncoverFocus({ currentTarget }: Event): void {
  const card = currentTarget as ShadowRoot;
  // After the browser's own scrolling. The box's scroll margins are the room that the dice take.
  requestAnimationFrame(() => card.querySelector(':focus-visible')?.scrollIntoView({ block: 'nearest' }));
}

export const install: Install = (_, host) => {
  // Keeps `--_play-height` at the height of what stays in view, so that the column heads can stop below that.
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries)
      target.parentElement?.style.setProperty('--_play-height', `${target.clientHeight}px`);
  });
  host.addController({
    hostUpdated() {
      const root = host.shadowRoot!;
      const play = root.querySelector('.long .play');
      if (play) observer.observe(play);
      // A move of the focus within the card fires no event outside it. Adding the same listener again changes nothing.
      root.querySelector('yahtzee-scorecard')?.shadowRoot?.addEventListener('focusin', uncoverFocus);
    },
  });
  return {};
};
