/** A value of `color-scheme`. */
export type Scheme = 'light' | 'dark' | 'light dark';

/** Everything that the builder's fields hold. What is left out stays as the theme or the game has it. */
export interface Design {
  /** A theme's file name, or empty for the default look. */
  theme: string;
  scheme: Scheme;
  /** `#rrggbb`, by custom property. */
  colours: Map<string, string>;
  /** A number in the field's unit, by custom property. */
  sizes: Map<string, number>;
  /** The Font field, as typed. */
  font: string;
  /** The game's attributes, with `true` for one that takes no value. */
  attributes: Map<string, string | true>;
}

export const blankDesign = (scheme: Scheme): Design => ({
  theme: '',
  scheme,
  colours: new Map(),
  sizes: new Map(),
  font: '',
  attributes: new Map(),
});
