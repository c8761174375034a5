import { LitElement, type CSSResultOrNative, type PropertyValues } from 'lit';
import { registerColours } from './colours.js';

/** A style sheet belongs to one document, so each document has its own copy of each. */
const sheetsByDocument = new WeakMap<Document, Map<CSSResultOrNative, CSSStyleSheet>>();

function sheetFor(styles: CSSResultOrNative, view: Window & typeof globalThis): CSSStyleSheet {
  const sheets = sheetsByDocument.get(view.document) ?? new Map<CSSResultOrNative, CSSStyleSheet>();
  sheetsByDocument.set(view.document, sheets);
  let sheet = sheets.get(styles);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(String(styles));
    sheets.set(styles, sheet);
  }
  return sheet;
}

const prototypes = new WeakMap<Element, object>();

/** Firefox 128 takes away the prototype of an element that moves to another window. */
const restorePrototype = (element: Element): void => Object.setPrototypeOf(element, prototypes.get(element)!);

/** A Lit element that keeps its styles in any document, and never drops the focus when it redraws. */
export class PortableElement extends LitElement {
  #extraStyles: readonly CSSResultOrNative[] = [];

  constructor() {
    super();
    prototypes.set(this, new.target.prototype);
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    this.#adoptStyles();
    return root;
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot!.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected) this.recoverFocus();
  }

  /**
   * Called when an update has taken the focused control away. By default, it leaves that to the element around it.
   * @internal
   */
  protected recoverFocus(): void {
    sendUp(this, 'focus-lost');
  }

  /**
   * Adds styles to those of the class, in place of any that were added before.
   * @internal
   */
  protected setExtraStyles(styles: readonly CSSResultOrNative[]): void {
    this.#extraStyles = styles;
    this.#adoptStyles();
  }

  /** @internal */
  override disconnectedCallback(): void {
    restorePrototype(this);
    super.disconnectedCallback();
  }

  /** @internal */
  adoptedCallback(): void {
    restorePrototype(this);
    this.#adoptStyles();
  }

  #adoptStyles(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    registerColours(view);
    const { elementStyles } = this.constructor as typeof LitElement;
    this.shadowRoot.adoptedStyleSheets = [...elementStyles, ...this.#extraStyles].map((styles) =>
      sheetFor(styles, view),
    );
  }
}

/** Fires an event that bubbles, but stays inside the shadow root that holds the element. */
export function sendUp(element: Element, type: string, detail?: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
}

/** Registers an element, unless another copy of the script got there first. */
export function define(tag: string, type: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, type);
}

/** Lit's declarations for properties that the element above passes down, and that have no attribute. */
export const passedDown = (...names: string[]): Record<string, { attribute: false }> =>
  Object.fromEntries(names.map((name) => [name, { attribute: false }]));

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
