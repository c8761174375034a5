import { takesChallenges, type Config } from '../../state/config.js';
import { pageAddress } from './links.js';

/** Where a shared link leads. */
export interface LinkTarget {
  /** Empty for no link. */
  readonly address: string;
  /** Whether a game there would open a challenge. */
  readonly takesChallenges: boolean;
}

/** The page's `share-url`, or else the page around embed.html, or else the page itself if others could open that. */
export function linkTarget(config: Config): LinkTarget {
  if (config.shareUrl !== undefined) return { address: config.shareUrl, takesChallenges: true };
  // embed.html writes this link. It can't set `share-url`, which would say that the page takes challenges.
  const host = document.querySelector<HTMLLinkElement>('link[rel=yahtzee-host]')?.href;
  return {
    address: host || (/^https?:$/.test(location.protocol) ? pageAddress() : ''),
    takesChallenges: takesChallenges(config),
  };
}

/** Hands a text to a phone's share sheet, or else copies it. `refused` means that the player must copy it by hand. */
export async function share(text: string): Promise<'shared' | 'copied' | 'refused'> {
  if (navigator.share && matchMedia('(pointer: coarse)').matches) {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      // Closing the sheet is no failure. Anything else, such as an iframe's policy, leaves the clipboard.
      if ((error as DOMException).name === 'AbortError') return 'shared';
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
  }
}
