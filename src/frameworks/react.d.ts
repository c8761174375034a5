import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Listeners, Props, Tag } from './props.js';

export * from '../index.js';

type Native<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;
type Elements = { [T in Tag]: Native<HTMLElementTagNameMap[T]> & Props<T> & Listeners };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
