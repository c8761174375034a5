// What the builder can change.
import type { Scheme } from './design.js';

/** A field that sets one of the game's custom properties. */
export interface PropertyField {
  property: string;
  label: string;
}

/** The colour in use is read from this `style` of this `part`. */
export interface ColourField extends PropertyField {
  part: string;
  style: 'color' | 'backgroundColor' | 'borderTopColor';
}

export interface SizeField extends PropertyField {
  unit: string;
  min: number;
  max: number;
  step: number;
  /** The game's own default, which the slider shows until a theme or the owner sets another. */
  initial: number;
}

/** A field that sets one of the game's attributes. An empty value leaves the attribute out. */
export interface AttributeField {
  name: string;
  label: string;
}

export interface TextField extends AttributeField {
  placeholder?: string;
  note?: string;
}

export interface SelectField extends AttributeField {
  options: [value: string, label: string][];
}

/** The most characters in a text field. The design travels in a URL, and servers refuse very long ones. */
export const MAX_TEXT_LENGTH = 200;

export const colourFields: ColourField[] = [
  { property: '--yahtzee-background', label: 'Background', part: 'base', style: 'backgroundColor' },
  { property: '--yahtzee-color', label: 'Text', part: 'base', style: 'color' },
  { property: '--yahtzee-accent', label: 'Accent', part: 'roll-button', style: 'backgroundColor' },
  { property: '--yahtzee-on-accent', label: 'Text on accent', part: 'roll-button', style: 'color' },
  { property: '--yahtzee-card-background', label: 'Card', part: 'section', style: 'backgroundColor' },
  { property: '--yahtzee-muted-color', label: 'Lesser text', part: 'bonus-progress', style: 'color' },
  { property: '--yahtzee-tray-background', label: 'Tray', part: 'tray', style: 'backgroundColor' },
  { property: '--yahtzee-tray-color', label: 'Text on tray', part: 'tray', style: 'color' },
  { property: '--yahtzee-die-background', label: 'Dice', part: 'die', style: 'backgroundColor' },
  { property: '--yahtzee-pip-color', label: 'Pips', part: 'die', style: 'color' },
  { property: '--yahtzee-die-held-background', label: 'Held dice', part: 'die-held', style: 'backgroundColor' },
  { property: '--yahtzee-pip-held-color', label: 'Held pips', part: 'die-held', style: 'color' },
  // In the sample games, Twos is open with nothing to score, which gives it a plain line.
  { property: '--yahtzee-border-color', label: 'Lines', part: 'category twos', style: 'borderTopColor' },
  { property: '--yahtzee-hint-color', label: 'Hint ring', part: 'hint-mark', style: 'borderTopColor' },
];

export const sizeFields: SizeField[] = [
  { property: '--yahtzee-radius', label: 'Corner radius', unit: 'em', min: 0, max: 1.5, step: 0.125, initial: 0.875 },
  { property: '--yahtzee-die-size', label: 'Die size', unit: 'em', min: 2.75, max: 5, step: 0.25, initial: 4.25 },
  { property: '--yahtzee-die-radius', label: 'Die corners', unit: '%', min: 0, max: 50, step: 2, initial: 22 },
];

export const suggestedFonts = [
  'system-ui, sans-serif',
  'Georgia, serif',
  'Palatino, Book Antiqua, serif',
  'Helvetica Neue, Arial, sans-serif',
  'Trebuchet MS, sans-serif',
  'ui-monospace, Consolas, monospace',
];

export const schemes: [value: Scheme, label: string][] = [
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['light dark', 'The visitor’s choice'],
];

export const attributeFields: (TextField | SelectField)[] = [
  { name: 'heading', label: 'Heading', placeholder: 'Yahtzee!', note: 'A space removes it.' },
  { name: 'players', label: 'Players', placeholder: 'Ann, Bo, computer:expert' },
  {
    name: 'rules',
    label: 'Rules',
    options: [
      ['', 'Simple'],
      ['official', 'Official'],
      ['free-joker', 'Free joker'],
      ['yatzy', 'Yatzy'],
      ['yacht', 'Yacht'],
      ['maxi-yatzy', 'Maxi Yatzy'],
      ['triple', 'Triple'],
    ],
  },
  {
    name: 'coach',
    label: 'Hints',
    options: [
      ['', 'On request'],
      ['always', 'Always'],
      ['off', 'Off'],
    ],
  },
  {
    name: 'roll-duration',
    label: 'Roll',
    options: [
      ['', 'Normal'],
      ['0', 'At once'],
      ['350', 'Quick'],
      ['1200', 'Slow'],
    ],
  },
  {
    name: 'lang',
    label: 'Language',
    options: [
      ['', 'As the page'],
      ['en', 'English'],
      ['ar', 'Arabic'],
      ['nl', 'Dutch'],
      ['fr', 'French'],
      ['de', 'German'],
      ['ja', 'Japanese'],
      ['pt', 'Portuguese'],
      ['es', 'Spanish'],
      ['sv', 'Swedish'],
    ],
  },
  {
    name: 'dice-position',
    label: 'Dice position',
    options: [
      ['', 'Above the card'],
      ['bottom', 'Below the card'],
    ],
  },
  { name: 'seed', label: 'Seed', note: 'Gives everybody the same dice. “daily” changes them each day.' },
  {
    name: 'share-url',
    label: 'Share address',
    placeholder: 'The page’s own',
    note: 'Where shared links lead. A space removes the link.',
  },
  {
    name: 'storage-key',
    label: 'Storage key',
    note: 'Lets several pages share one saved game. The preview stores nothing.',
  },
];

export const checkboxFields: AttributeField[] = [
  { name: 'keep-holds', label: 'Keep holds between rolls' },
  { name: 'manual-roll', label: 'Wait for Roll each turn' },
  { name: 'running-totals', label: 'Running totals' },
  { name: 'score-pad', label: 'Score pad for real dice' },
  { name: 'sort-dice', label: 'Sort the dice' },
  { name: 'sound', label: 'Sound' },
  { name: 'one-game', label: 'One try only, for a contest' },
  { name: 'no-menu', label: 'No menu' },
  { name: 'no-storage', label: 'Store nothing in the browser' },
];

/** The words of the `hide` attribute. */
export const hideableFeatures: [word: string, label: string][] = [
  ['undo', 'Undo'],
  ['hint', 'Hint'],
  ['review', 'Review'],
  ['statistics', 'Statistics'],
  ['daily', 'Daily game'],
  ['share', 'Share'],
  ['import', 'Import'],
  ['export', 'Export'],
  ['language', 'Choice of language'],
  ['modes', 'Ways to play'],
  ['rules', 'Choice of rules'],
];
