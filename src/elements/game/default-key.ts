import type { ReactiveController, ReactiveElement } from 'lit';

/** The keys of the games that are in the page now. */
const taken = new Set<string>();

/** The first free key for a game with this id, or with none, on the page with this path. */
function freeKey(path: string, id: string): string {
  for (let place = 1; ; place++) {
    // Encoded, so that no id can end like one of a key's other values, such as `:settings`.
    const key = `yahtzee:${path}#${encodeURIComponent(id)}/${place}`;
    if (!taken.has(key)) return key;
  }
}

/** Where a game is stored if the page names no key. It stays put when the address changes or the element moves. */
export class DefaultKey implements ReactiveController {
  /** Empty until the element has joined a page. */
  value = '';

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    if (!this.value || taken.has(this.value)) this.value = freeKey(location.pathname, this.host.id);
    taken.add(this.value);
  }

  hostDisconnected(): void {
    taken.delete(this.value);
  }
}
