const SEPARATOR = ' · ';

/** Keeps a mark before the page's title, whatever the page makes of its title meanwhile. */
export class TitleMark {
  #timer?: ReturnType<typeof setTimeout>;
  readonly #observer = new MutationObserver(() => {
    // Not at once, or a page that guards its title in the same way would hang.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#add());
  });

  constructor(private readonly mark: string) {
    this.#add();
    this.#observer.observe(document.head, { subtree: true, childList: true, characterData: true });
  }

  remove(): void {
    this.#observer.disconnect();
    clearTimeout(this.#timer);
    const { title } = document;
    if (title.includes(this.mark)) document.title = title.replace(this.mark + SEPARATOR, '').replace(this.mark, '');
  }

  #add(): void {
    const { title } = document;
    if (!title.includes(this.mark)) document.title = title ? this.mark + SEPARATOR + title : this.mark;
  }
}
