/** Where shared links lead: to the page's `share-url`, or else to the page itself if others could open that. */
export const shareAddress = (shareUrl: string | undefined): string =>
  shareUrl ?? (/^https?:$/.test(location.protocol) ? location.href : '');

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
