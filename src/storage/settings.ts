import { resolvePlayers } from '../engine/players.js';
import type { Save } from '../engine/types.js';
import { isRecord } from '../rules/data.js';
import { resolveRules } from '../rules/resolve.js';
import { boolean, check, choice, formatNumber, objectWith, optional, parseChecked, text } from './checks.js';
import type { Format } from './stored-value.js';

/** The settings that are on or off. Each is also a property of the element. */
export const SWITCHES = ['keepHolds', 'manualRoll', 'runningTotals', 'sortDice', 'sound', 'scorePad'] as const;
export type Switch = (typeof SWITCHES)[number];

export const DICE_POSITIONS = ['top', 'bottom'] as const;
export type DicePosition = (typeof DICE_POSITIONS)[number];

/** How many milliseconds a roll takes at each speed that the player can choose. */
export const ROLL_SPEEDS = { slow: 1200, normal: 700, quick: 350, instant: 0 } as const;
export type RollSpeed = keyof typeof ROLL_SPEEDS;

/** What the player has chosen. Whatever is left out follows the page. */
export interface Settings extends Readonly<Partial<Record<Switch, boolean>>> {
  readonly format: 1;
  /** The name of the person at this screen. It is empty if they were asked and gave none. */
  readonly name?: string;
  readonly lang?: string;
  readonly dicePosition?: DicePosition;
  readonly rollSpeed?: RollSpeed;
  /** The rules that the forms for a new game offer. */
  readonly rules?: Save['rules'];
  /** The first release's choice of rules, which counts until `rules` is chosen. */
  readonly officialRules?: boolean;
  /** The last group that played, and its rules. */
  readonly setup?: Pick<Save, 'rules' | 'players'>;
  /** Whether the game has offered to keep holds, which it does only once. */
  readonly keepHoldsOffered?: boolean;
  /** When each setting was last changed, in milliseconds since 1970, so that the later of two devices' choices wins. */
  readonly changedAt?: Readonly<Record<string, number>>;
}

const checkRules = (rules: unknown): unknown => resolveRules(rules);

const shape = objectWith({
  format: formatNumber(1),
  ...Object.fromEntries(SWITCHES.map((name) => [name, optional(boolean)])),
  name: optional(text),
  lang: optional(text),
  dicePosition: optional(choice(DICE_POSITIONS)),
  rollSpeed: optional(choice(Object.keys(ROLL_SPEEDS))),
  rules: optional(checkRules),
  officialRules: optional(boolean),
  changedAt: optional(
    check('times by name', (value) => isRecord(value) && Object.values(value).every(Number.isFinite)),
  ),
  setup: optional(objectWith({ rules: checkRules, players: (players) => resolvePlayers(players) })),
  keepHoldsOffered: optional(boolean),
});

export const settingsFormat: Format<Settings> = {
  empty: { format: 1 },
  parse: (json) => parseChecked(json, 'settings', shape),
};
