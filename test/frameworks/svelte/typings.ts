// Only compiled: the typings must take what is right and refuse what is wrong.
import type { SvelteHTMLElements } from 'svelte/elements';

export const right: SvelteHTMLElements['yahtzee-game'] = { class: 'wide', 'keep-holds': true, 'roll-duration': '300' };

export const forASite: SvelteHTMLElements['yahtzee-game'] = {
  hide: 'undo hint',
  'one-game': true,
  'share-url': '/play',
  'sort-dice': true,
  'dice-position': 'bottom',
  'onyahtzee-start': (event) => event.detail.state.round satisfies number,
  'onyahtzee-action': (event) => event.detail.action === 'hint',
  'onyahtzee-store': (event) => event.detail.state.round satisfies number,
};

// @ts-expect-error The dice are at the top or the bottom.
export const wrongPosition: SvelteHTMLElements['yahtzee-game'] = { 'dice-position': 'left' };

// @ts-expect-error Rules are an id or an object.
export const wrong: SvelteHTMLElements['yahtzee-game'] = { rules: 3 };
