import { LitElement, type PropertyDeclarations } from 'lit';
import type { MessageKey } from '../../i18n/types.js';
import type { Store } from '../../state/types.js';
import { passedDown } from '../shared/element.js';
import type { Screen } from '../shared/feature.js';

/** A question that is asked before something that can't be taken back. */
export interface Confirmation {
  readonly title: MessageKey;
  readonly question: MessageKey;
  /** What the question is about, in words. */
  readonly subject?: string;
  readonly answer: MessageKey;
  proceed(): void;
}

/** How a page moves to another. */
export interface Navigation {
  /** With `properties`, the page is made afresh and given them. */
  open(page: string, properties?: object): void;
  back(): void;
  confirm(confirmation: Confirmation): void;
  /** Closes the panel and brings up another game, asking first if that would drop one in progress. */
  replaceGame(title: MessageKey, start: () => void): void;
}

/**
 * One page of the panel. It has no shadow root of its own, so that all pages share the panel's form styles and focus.
 * The panel adopts its `static styles`.
 */
export class PanelPage extends LitElement {
  static override properties: PropertyDeclarations = passedDown('screen', 'navigation');

  declare screen: Screen;
  declare navigation: Navigation;

  get store(): Store {
    return this.screen.store;
  }

  protected override createRenderRoot(): HTMLElement {
    this.className = 'page-content';
    return this;
  }

  /** Tells screen readers. */
  protected say(text: string): void {
    this.store.dispatch({ type: 'say', text });
  }

  protected async focusAfterUpdate(selector: string, index: number = 0): Promise<void> {
    await this.updateComplete;
    this.querySelectorAll<HTMLElement>(selector)[index]?.focus();
  }
}
