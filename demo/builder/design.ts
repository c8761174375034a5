/** A value of `color-scheme`. */
export type Scheme = 'light' | 'dark' | 'light dark';

export const moments = ['start', 'middle', 'end'] as const;

/** How far the previewed game has come. */
export type Moment = (typeof moments)[number];

/**
 * Everything that the builder's fields hold. What is left out stays as the theme or the game has it. A change
 * makes a new design, with a new map for the one that changed.
 */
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
  /** This and `phoneWidth` change only the preview. */
  moment: Moment;
  phoneWidth: boolean;
}

export const blankDesign = (scheme: Scheme): Design => ({
  theme: '',
  scheme,
  colours: new Map(),
  sizes: new Map(),
  font: '',
  attributes: new Map(),
  moment: 'middle',
  phoneWidth: false,
});
