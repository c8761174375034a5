// What the builder can change.

/** Each colour's property, its label, and the part and style that show its present value. */
export const colours = [
  ['--yahtzee-background', 'Background', 'base', 'backgroundColor'],
  ['--yahtzee-color', 'Text', 'base', 'color'],
  ['--yahtzee-accent', 'Accent', 'roll-button', 'backgroundColor'],
  ['--yahtzee-on-accent', 'Text on accent', 'roll-button', 'color'],
  ['--yahtzee-card-background', 'Card', 'section', 'backgroundColor'],
  ['--yahtzee-muted-color', 'Lesser text', 'bonus-progress', 'color'],
  ['--yahtzee-tray-background', 'Tray', 'tray', 'backgroundColor'],
  ['--yahtzee-tray-color', 'Text on tray', 'tray', 'color'],
  ['--yahtzee-die-background', 'Dice', 'die', 'backgroundColor'],
  ['--yahtzee-pip-color', 'Pips', 'die', 'color'],
  ['--yahtzee-die-held-background', 'Held dice', 'die-held', 'backgroundColor'],
  ['--yahtzee-pip-held-color', 'Held pips', 'die-held', 'color'],
  ['--yahtzee-border-color', 'Lines', 'category', 'borderTopColor'],
  ['--yahtzee-hint-color', 'Hint ring', 'hint-mark', 'borderTopColor'],
].map(([property, label, part, style]) => ({ property, label, part, style }));

/** `initial` is the game's own default, which a slider shows until a theme or the owner sets another. */
export const sizes = [
  { property: '--yahtzee-radius', label: 'Corner radius', unit: 'em', min: 0, max: 1.5, step: 0.125, initial: 0.875 },
  { property: '--yahtzee-die-size', label: 'Die size', unit: 'em', min: 2.75, max: 5, step: 0.25, initial: 4.25 },
  { property: '--yahtzee-die-radius', label: 'Die corners', unit: '%', min: 0, max: 50, step: 2, initial: 22 },
];

export const fonts = [
  'system-ui, sans-serif',
  'Georgia, serif',
  'Palatino, Book Antiqua, serif',
  'Helvetica Neue, Arial, sans-serif',
  'Trebuchet MS, sans-serif',
  'ui-monospace, Consolas, monospace',
];

export const schemes = { light: 'Light', dark: 'Dark', 'light dark': 'The visitor’s choice' };

/** Attributes with a value. The empty value leaves the attribute out. */
export const valued = [
  { name: 'heading', label: 'Heading', placeholder: 'Yahtzee!', note: 'A space removes it.' },
  { name: 'players', label: 'Players', placeholder: 'Ann, Bo, computer:expert' },
  {
    name: 'rules',
    label: 'Rules',
    options: { '': 'Simple', official: 'Official', 'free-joker': 'Free joker', yatzy: 'Yatzy', yacht: 'Yacht' },
  },
  { name: 'coach', label: 'Hints', options: { '': 'On request', always: 'Always', off: 'Off' } },
  { name: 'roll-duration', label: 'Roll', options: { '': 'Normal', 0: 'At once', 350: 'Quick', 1200: 'Slow' } },
  {
    name: 'lang',
    label: 'Language',
    options: {
      '': 'As the page',
      en: 'English',
      ar: 'Arabic',
      nl: 'Dutch',
      fr: 'French',
      de: 'German',
      ja: 'Japanese',
      pt: 'Portuguese',
      es: 'Spanish',
      sv: 'Swedish',
    },
  },
  { name: 'storage-key', label: 'Storage key', note: 'Keeps the game through a reload. The preview stores nothing.' },
];

export const switches = {
  'keep-holds': 'Keep holds between rolls',
  'manual-roll': 'Wait for Roll each turn',
  'running-totals': 'Running totals',
  'score-pad': 'Score pad for real dice',
  sound: 'Sound',
  'no-menu': 'No menu',
};
