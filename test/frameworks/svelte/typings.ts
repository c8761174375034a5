// Only compiled: the typings must take the first and refuse the second.
import type { SvelteHTMLElements } from 'svelte/elements';

export const right: SvelteHTMLElements['yahtzee-game'] = { class: 'wide', 'keep-holds': true, 'roll-duration': '300' };

// @ts-expect-error Rules are an id or an object.
export const wrong: SvelteHTMLElements['yahtzee-game'] = { rules: 3 };
