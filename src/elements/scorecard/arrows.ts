/** Moves focus among a scorecard's categories if the event is an arrow key. From outside them, it goes to the first. */
export function moveFocus({ shadowRoot }: Element, event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1, ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  event.preventDefault();

  const all = [...shadowRoot!.querySelectorAll<HTMLElement>('[part~=category]')];
  const usable = all.filter((button) => button.getAttribute('aria-disabled') === 'false');
  const stops = usable.length ? usable : all;
  const from = shadowRoot!.activeElement as HTMLElement;
  const at = all.indexOf(from);

  const place = (button: Element): DOMRect => button.getBoundingClientRect();
  const rise = (button: Element): number => Math.abs(place(button).top - place(from).top);
  const across =
    at >= 0 && /Left|Right/.test(event.key)
      ? stops.filter((button) => Math.abs(place(button).left - place(from).left) > 9).sort((a, b) => rise(a) - rise(b))
      : [];
  const along =
    step > 0
      ? (stops.find((button) => all.indexOf(button) > at) ?? stops[0])
      : (stops.findLast((button) => all.indexOf(button) < at) ?? stops.at(-1));
  (across[0] ?? along)?.focus();
}
