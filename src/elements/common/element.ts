import { LitElement, type CSSResult, type PropertyValues } from 'lit';

const applied = new WeakMap<ShadowRoot, Set<CSSResult>>();

/** Adds styles to a shadow root. A sheet belongs to one document, so they are built by the root's own window. */
export function addStyles(root: ShadowRoot, ...styles: CSSResult[]): void {
  const all = new Set([...(applied.get(root) ?? []), ...styles]);
  applied.set(root, all);
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  root.adoptedStyleSheets = [...all].map((style) => {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(`${style}`);
    return sheet;
  });
}

/** A Lit element that keeps its styles in any document. */
export class PortableElement extends LitElement {
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    addStyles(root, ...((this.constructor as typeof LitElement).styles as CSSResult[]));
    return root;
  }

  /** If an update takes the focused control away, keeps focus from being lost to the page. */
  protected override update(changed: PropertyValues): void {
    const root = this.shadowRoot!;
    const focused = root.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected) {
      root
        .querySelector<HTMLElement>('.game:not([inert]),[part=panel],[part~=category]')
        ?.focus({ preventScroll: true });
    }
  }

  /** @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) addStyles(this.shadowRoot);
  }
}

/** Registers an element, unless another copy of the script got there first. */
export function define(tag: string, type: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, type);
}
