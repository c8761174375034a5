import { LitElement, type CSSResult } from 'lit';

const applied = new WeakMap<ShadowRoot, Set<CSSResult>>();

/** Adds styles to a shadow root. A sheet belongs to one document, so in an iframe each is built anew. */
export function addStyles(root: ShadowRoot, ...styles: CSSResult[]): void {
  const all = new Set([...(applied.get(root) ?? []), ...styles]);
  applied.set(root, all);
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  root.adoptedStyleSheets = [...all].map((style) => {
    if (view === window) return style.styleSheet!;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    return sheet;
  });
}

/** A Lit element that keeps its styles in any document. */
export class PortableElement extends LitElement {
  protected override createRenderRoot(): ShadowRoot {
    const type = this.constructor as typeof LitElement;
    const root = this.shadowRoot ?? this.attachShadow(type.shadowRootOptions);
    addStyles(root, ...(type.elementStyles as CSSResult[]));
    return root;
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
