import { localDay } from '../engine/seed.js';
import type { Player } from '../engine/types.js';
import type { Rules } from '../rules/types.js';
import type { DicePosition, Switch } from '../storage/settings.js';

/** The words that `hide` takes. */
export const HIDEABLE = [
  'undo',
  'hint',
  'review',
  'statistics',
  'daily',
  'share',
  'import',
  'export',
  'language',
  'modes',
  'rules',
  'league',
  'reactions',
  'notifications',
] as const;

/** Something that a page can remove: by `hide`, or as a consequence of another attribute. */
export type Hideable = (typeof HIDEABLE)[number] | 'new-game' | 'menu' | 'online';

export type CoachMode = 'on-request' | 'always' | 'off';

/** What the page asks for, checked, and with the defaults filled in. */
export interface Config {
  readonly rules: Rules;
  readonly players: readonly Player[];
  /** Empty when the page fixes no dice. */
  readonly seed: string;
  readonly coach: CoachMode;
  readonly rollDuration: number;
  readonly heading?: string;
  /** Empty if the page names none. */
  readonly storageKey: string;
  readonly noStorage: boolean;
  readonly playerName: string;
  readonly noMenu: boolean;
  readonly oneGame: boolean;
  readonly hidden: ReadonlySet<Hideable>;
  readonly dicePosition: DicePosition;
  /** Empty for no link. Without it, links lead to the page itself. */
  readonly shareUrl?: string;
  /** The online server's address, with no slash at its end. Empty where there is no online play. */
  readonly server: string;
  /** The site's signed word for who is playing. Empty where players have keys of their own. */
  readonly memberToken: string;
  /** The id of the site's own league, or empty. */
  readonly league: string;
  readonly switches: Readonly<Record<Switch, boolean>>;
}

export const takesChallenges = ({ noMenu, oneGame }: Config): boolean => !noMenu && !oneGame;

/** Whether the game is stored under a key that it has made up, which pages with other attributes may share. */
export const usesDefaultKey = ({ storageKey, noStorage }: Config): boolean => !storageKey && !noStorage;

export const wantsDaily = ({ seed }: Config): boolean => seed === 'daily';

/** The seed for the engine, if the page asks for one. A daily game's changes at midnight. */
export const configSeed = (config: Config, today: string = localDay()): string | undefined =>
  wantsDaily(config) ? `daily-${today}` : config.seed || undefined;

/** Where online seats are stored, or empty for nowhere. Tags without a `storage-key` share theirs, since an invitation may lead to another page. */
export const seatsKey = ({ storageKey, noStorage }: Config): string =>
  noStorage ? '' : `${storageKey || 'yahtzee'}:online`;

/** Where the key of the person at this screen is stored, or empty for nowhere. */
export const playersKey = (config: Config): string => seatsKey(config) && `${seatsKey(config)}:player`;
