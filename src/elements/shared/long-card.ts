import type { Rules } from '../../rules/types.js';

/** Whether the card may not fit a phone's screen, so that the dice must stay in view while it scrolls. */
export const isLongCard = ({ categories }: Rules): boolean => categories.length > 15;
