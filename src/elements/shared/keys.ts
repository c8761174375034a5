/** Whether the key belongs to the browser or the page. */
export const isShortcut = (event: KeyboardEvent): boolean => event.altKey || event.ctrlKey || event.metaKey;

/** Whether the key belongs to an input method. Safari sends the Enter that ends a word late, marked only by its code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** Whether the key was pressed in the page's own content, inside one of our slots. */
export const isFromSlot = ({ target, currentTarget }: Event): boolean =>
  (target as Node).getRootNode() !== (currentTarget as Node).getRootNode();

/** The digit or Latin letter of a key. It goes by position where the layout needs Shift for digits or has no such letters. */
export const characterOf = ({ key, code }: KeyboardEvent): string =>
  /^\w$/.test(key) || key.length > 1 ? key : code.replace(/^(Digit|Key)/, '');

/** 1 to 10 for the characters 1 to 9 and 0, and 0 for any other. */
export const numberOf = (character: string): number => [...'1234567890'].indexOf(character) + 1;

/** Whether the key presses a focused button. */
export const isPressKey = (event: KeyboardEvent): boolean => /^(Enter| )$/.test(event.key) && !isShortcut(event);

/** Keeps a key that we have acted on from the browser and from the page. */
export function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Keeps the keys that press the element's buttons from reaching the page, where a slide deck would turn on Space. And
 * for any key that is stopped inside the element, it stops the `keypress` and `keyup` too, which some pages act on.
 */
export function containKeys(host: HTMLElement): void {
  const stopped = new Set<string>();
  host.addEventListener('keydown', (event) => stopped.add(event.code), true);
  host.addEventListener('keydown', (event) => {
    const [target] = event.composedPath() as Element[];
    const isOurButton = target.localName === 'button' && event.target === host;
    if (isOurButton && isPressKey(event)) event.stopPropagation();
    else stopped.delete(event.code);
  });
  for (const type of ['keypress', 'keyup'] as const) {
    host.addEventListener(type, (event) => {
      if (stopped.has(event.code)) event.stopPropagation();
    });
  }
}
