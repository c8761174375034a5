/** Moves focus among a scorecard's categories if the event is an arrow key. From outside them, it goes to an end. */
export function moveFocus({ shadowRoot }: Element, event: KeyboardEvent): void {
  const { key } = event;
  if (!/^Arrow/.test(key) || isShortcut(event) || event.defaultPrevented) return;
  event.preventDefault();

  const all = [...shadowRoot!.querySelectorAll<HTMLElement>('[part~=category]')];
  if (/Up|Left/.test(key)) all.reverse();
  const from = shadowRoot!.activeElement as HTMLElement;
  // All of them in the order of travel, ending with the one that has focus.
  const ahead = [...all.splice(all.indexOf(from) + 1), ...all];
  const stops = ahead.filter(({ tabIndex }) => !tabIndex);
  const rise = (button: Element): number => Math.abs(button.getBoundingClientRect().y - from.getBoundingClientRect().y);
  const across =
    from && /Left|Right/.test(key)
      ? stops.filter((button) => button.closest('table') !== from.closest('table')).sort((a, b) => rise(a) - rise(b))
      : [];
  (across[0] ?? stops[0] ?? ahead[0]).focus();
}

/** Whether the key belongs to the browser or the page. */
export const isShortcut = (event: KeyboardEvent): boolean => event.altKey || event.ctrlKey || event.metaKey;
