import { withParameter } from '../challenge/link.js';
import type { PageConfig } from '../game/attributes.js';
import { pageAddress } from './address.js';

/** The link to an online game. Nobody could join without one, so an empty `share-url` doesn't leave it out. */
export const invitationLink = ({ shareUrl }: PageConfig, gameId: string): string =>
  withParameter(shareUrl || pageAddress(), gameId);
