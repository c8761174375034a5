import { html, nothing, type TemplateResult } from 'lit';

/** What a template function gives when it may have nothing to draw. */
export type Content = TemplateResult | typeof nothing;

/** Text that stays live: page translators swap text nodes, and a plain `${text}` would silently go stale. */
export const span = (text: string, className?: string): TemplateResult =>
  html`<span class=${className ?? nothing} .textContent=${text}></span>`;

interface ButtonOptions {
  part: string;
  label: string;
  /** An off button keeps its focus, and still reports presses, so that the game can say why it is off. */
  off?: boolean;
  className?: string;
  /** The id of the text that describes it. */
  describedBy?: string;
  onPress(event: MouseEvent): void;
}

/** Safari focuses a button on a click, and reaches it by Tab, only if it has a `tabindex`. */
export const button = ({ part, label, off = false, className, describedBy, onPress }: ButtonOptions): TemplateResult =>
  html`<button
    part=${part}
    class=${className ?? nothing}
    tabindex="0"
    aria-disabled=${off}
    aria-describedby=${describedBy ?? nothing}
    @click=${onPress}
  ><span .textContent=${label}></span></button>`;

/** A line drawing on a grid of 24 by 24. */
export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** The names of the classes that are on, for a `class` attribute. */
export const classNames = (classes: Record<string, boolean | undefined>): string =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');
