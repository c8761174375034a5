import { resolvePlayers } from '../engine/players.js';
import type { Save } from '../engine/types.js';
import { resolveRules } from '../rules/resolve.js';
import { boolean, formatNumber, objectWith, optional, parseChecked, text } from './checks.js';
import type { Format } from './stored-value.js';

/** The settings that are on or off. Each is also a property of the element. */
export const SWITCHES = ['keepHolds', 'manualRoll', 'runningTotals', 'sound', 'scorePad'] as const;
export type Switch = (typeof SWITCHES)[number];

/** What the player has chosen. Whatever is left out follows the page. */
export interface Settings extends Readonly<Partial<Record<Switch, boolean>>> {
  readonly format: 1;
  readonly lang?: string;
  /** The rules and players that the New game form starts from. */
  readonly setup?: Pick<Save, 'rules' | 'players'>;
  /** Whether the game has offered to keep holds, which it does only once. */
  readonly keepHoldsOffered?: boolean;
}

const shape = objectWith({
  format: formatNumber(1),
  ...Object.fromEntries(SWITCHES.map((name) => [name, optional(boolean)])),
  lang: optional(text),
  setup: optional(objectWith({ rules: (rules) => resolveRules(rules), players: (players) => resolvePlayers(players) })),
  keepHoldsOffered: optional(boolean),
});

export const settingsFormat: Format<Settings> = {
  empty: { format: 1 },
  parse: (json) => parseChecked(json, 'settings', shape),
};
