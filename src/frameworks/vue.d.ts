import type { HTMLAttributes, PublicProps } from 'vue';
import type { PascalListeners, Props, Tag } from './props.js';

export * from '../index.js';

type Elements = {
  [T in Tag]: new () => HTMLElementTagNameMap[T] & {
    $props: HTMLAttributes & PublicProps & Props<T> & PascalListeners;
  };
};

declare module 'vue' {
  interface GlobalComponents extends Elements {}
}
