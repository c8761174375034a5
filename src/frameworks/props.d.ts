import type { LitElement } from 'lit';
import type {} from '../index.js';

/** The tags that this package registers. */
export type Tag = 'yahtzee-game' | 'yahtzee-die' | 'yahtzee-scorecard';

type EventName = Extract<keyof HTMLElementEventMap, `yahtzee-${string}`>;

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

type Pascal<Name extends string> = Name extends `${infer Word}-${infer Rest}`
  ? `${Capitalize<Word>}${Pascal<Rest>}`
  : Capitalize<Name>;

/** A template may write a number or a boolean as an attribute's text. */
type OrText<Value> = Value | (Value extends number | boolean ? `${Value}` | '' : never);

type Properties<Element> = {
  [
    Name in Exclude<keyof Element, keyof LitElement> as Element[Name] extends (...args: never[]) => unknown
      ? never
      : Name | Kebab<Name>
  ]?: OrText<Element[Name]>;
};

/** An element's own properties, each also under its attribute's name. */
export type Props<T extends Tag> = Properties<HTMLElementTagNameMap[T]>;

/** Listeners as React and Svelte name them: `onyahtzee-game-over`. */
export type Listeners = { [Name in EventName as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void };

/** Listeners as Vue's type checker names them: `onYahtzeeGameOver`. */
export type PascalListeners = {
  [Name in EventName as `on${Pascal<Name>}`]?: (event: HTMLElementEventMap[Name]) => void;
};
