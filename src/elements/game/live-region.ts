/** Enough for a line from each of seven hurried computers, and the turn that follows. */
const MAX_LINES = 10;

/** What screen readers are told. It is no template, since each line must be a new node in a region that stays put. */
export class LiveRegion {
  readonly element = document.createElement('div');

  constructor() {
    this.element.className = 'unseen';
    this.element.setAttribute('aria-live', 'polite');
  }

  say(text: string): void {
    const line = document.createElement('p');
    line.textContent = `${text} `;
    this.element.append(line);
    if (this.element.children.length > MAX_LINES) this.element.firstChild!.remove();
  }
}
