/** The id of a built-in rule set. */
export type RuleSetId = 'simple' | 'official' | 'free-joker' | 'yatzy' | 'yacht' | 'maxi-yatzy' | 'triple';

/** What a box asks of the dice. Counts mean "at least". */
export type Pattern =
  /** Any dice. */
  | { readonly type: 'any' }
  /** Every die alike: a Yahtzee. */
  | { readonly type: 'all-alike' }
  /** Dice that show this face. In the upper section, this makes the box that face's own box for jokers. */
  | { readonly type: 'face'; readonly face: number }
  /** Groups of dice alike, each of a different face: `[3, 2]` is a full house. */
  | { readonly type: 'groups'; readonly sizes: readonly number[] }
  /** Faces in a row, starting at `from` or, without it, anywhere. */
  | { readonly type: 'run'; readonly length: number; readonly from?: number };

/** A box on the card. */
export interface Category {
  /** A letter, then letters, digits, `-` or `_`. The box with the id `yahtzee` governs jokers and their bonus. */
  readonly id: string;
  /** The name on the card. */
  readonly label: string;
  /** Upper boxes count toward the upper bonus. */
  readonly section: 'upper' | 'lower';
  /** Dice that don't fit this score 0. */
  readonly pattern: Pattern;
  /** Fixed points, the sum of `all` the dice, or the sum of the `matched` dice (the highest that fit). */
  readonly score: number | 'all' | 'matched';
  /** Whether a joker fits the pattern once its own box is written. */
  readonly wild?: boolean;
  /** Set by `columns`: the id without its suffix, which this box shares with its copies in the other columns. */
  readonly row?: string;
  /** Set by `columns`: what this box's column multiplies its `score` by. */
  readonly multiplier?: number;
}

/** A built-in rule set with changes. Plain JSON. */
export interface HouseRules {
  /** The rule set that supplies whatever is left out. */
  readonly extends: RuleSetId;
  /** How many dice: 1 to 10. */
  readonly dice?: number;
  /** Sides of each die: 2 to 20. */
  readonly sides?: number;
  /** Rolls in a turn: 1 to 10. */
  readonly rolls?: number;
  /** The points for an upper subtotal of `threshold` or more; `null` for no bonus. */
  readonly upperBonus?: { readonly threshold: number; readonly points: number } | null;
  /** The points for each further Yahtzee while the `yahtzee` box holds more than 0. */
  readonly extraYahtzeeBonus?: number;
  /** Where a joker may go. */
  readonly joker?: 'forced' | 'free' | 'none';
  /** The card, 1 to 40 boxes: ids from the extended set, or new boxes. */
  readonly categories?: readonly (string | Category)[];
  /** Whether a player's unused rolls carry over to their later turns. */
  readonly saveRolls?: boolean;
  /** One to four copies of the card, each with a different multiplier from 1 to 100; `null` for one plain card. */
  readonly columns?: readonly number[] | null;
}

/** Rules with nothing left out, but for `saveRolls` and `columns` where they don't apply. They are valid house rules too. */
export interface Rules
  extends Required<Omit<HouseRules, 'saveRolls' | 'columns'>>, Pick<HouseRules, 'saveRolls' | 'columns'> {
  /** The built-in set's id, or `house` if anything differs from it. */
  readonly id: RuleSetId | 'house';
  /** Every box, in the card's order, column after column. */
  readonly categories: readonly Category[];
}

/** Whatever names a set of rules. */
export type RulesInput = RuleSetId | HouseRules;

/** Points by box id. */
export type Boxes = Readonly<Record<string, number>>;
