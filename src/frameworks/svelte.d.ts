import type { HTMLAttributes } from 'svelte/elements';
import type { Listeners, Props, Tag } from './props.js';

export * from '../index.js';

type Elements = { [T in Tag]: HTMLAttributes<HTMLElementTagNameMap[T]> & Props<T> & Listeners };

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Elements {}
}
