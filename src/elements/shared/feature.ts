// How a feature plugs into the game. docs/architecture.md has a worked example.
import type { LitElement, ReactiveElement } from 'lit';
import type { Hideable } from '../../state/config.js';
import type { GameRequest, Store, StoreEvent, StoreState } from '../../state/types.js';
import type { DieAdvice } from './hint-mark.js';
import type { Content } from './templates.js';

/** A line in features/index.ts: when a feature is downloaded, and how. */
export interface FeatureEntry {
  /** In words, for the error if it fails to load. */
  readonly name: string;
  /** The buttons and entries that lead to it. Without the feature, they are hidden. */
  readonly provides?: readonly Hideable[];
  /** The requests that wait for it. */
  readonly requests?: readonly GameRequest['type'][];
  /** A request that waits for it only while `isNeeded`, since another feature carries it out for everybody else. */
  readonly takesOver?: GameRequest['type'];
  /** The pages that wait for it: its own, and any that lead to them. */
  readonly pages?: readonly string[];
  /** Whether the screen lacks something without it, so that the player is told if it fails to load. */
  isNeeded?(state: StoreState): boolean;
  /** Whether to fetch it ahead of need, which fails in silence. */
  isExpected?(state: StoreState): boolean;
  load(): Promise<{ install: Install }>;
}

/** Sets a feature up for one element. It lasts as long as the element, and gets the event `configured` straight afterwards. */
export type Install = (store: Store, host: ReactiveElement) => Feature;

export interface Feature {
  /** Sees each request before the store does, and returns true to keep it. */
  handle?(request: GameRequest): boolean | void;
  onEvent?(event: StoreEvent): void;
  /** What it adds to the screen. It only reads. */
  render?(state: StoreState): Additions | undefined;
  /** Its pages of the panel, by name, which is also the key of the title's message. */
  readonly pages?: Readonly<Record<string, typeof LitElement>>;
}

/** A button, as its words and what it does. */
export interface Button {
  readonly label: string;
  onPress(): void;
}

export interface NoticeView {
  readonly text: string;
  readonly choices: readonly Button[];
}

/** A way to play. */
export type Mode = 'solo' | 'computer' | 'friends' | 'daily' | 'online';

/** A few characters on a button, and what they mean. */
export interface Badge {
  readonly mark: Content;
  readonly text: string;
  readonly meaning: readonly string[];
}

/** The places on the screen that a feature can fill. Those that take one thing take the first feature's. */
export interface Additions {
  /** A last row for the status. */
  status?: string;
  /** A small control beside the menu's button. */
  top?: unknown;
  /** Templates that lie over the dice, over the whole game, or at the end of the message. */
  tray?: unknown;
  board?: unknown;
  message?: unknown;
  /** A block under the dice and the message, as wide as both. */
  section?: unknown;
  /** In place of the dice of a finished game, and of what the status says about who won. */
  result?: unknown;
  /** In place of the line on what to do next. */
  prompt?: string;
  /** The one button in the message. */
  offer?: Button;
  /** A hint: its words, and its marks on the dice and on a box. */
  advice?: { words: unknown; dice?: readonly (DieAdvice | undefined)[]; category?: string };
  /** In place of Roll. Without `onPress` it is pressed as Roll is. */
  mainButton?: Pick<Button, 'label'> & Partial<Button>;
  /** Above the buttons, while people roll real dice. */
  padKeys?: unknown;
  /** In place of Hint. */
  sideButton?: Button & { part: string };
  /** The main button of the daily game's page, ahead of that game's own. */
  dailyButton?: Button;
  /** Marks on the mode buttons, and on the menu's entries for them. `modeBadge()` makes one. */
  modeBadges?: Partial<Record<Mode, Badge>>;
  notices?: readonly NoticeView[];
}

/** All that a template or a page is drawn from. */
export interface Screen extends StoreState {
  readonly store: Store;
  /** Those of all the features, in the order of their list. */
  readonly additions: readonly Additions[];
  readonly pages: NonNullable<Feature['pages']>;
}

/** All that the features have for one place. */
export const allAt = <Place extends keyof Additions>(
  { additions }: Screen,
  place: Place,
): NonNullable<Additions[Place]>[] => additions.map((added) => added[place]!).filter(Boolean);

export const firstAt = <Place extends keyof Additions>(screen: Screen, place: Place): Additions[Place] =>
  allAt(screen, place)[0];

/** Each mode's badge, from the first feature that has one for it. */
export const badgeOf = (screen: Screen, mode: Mode): Badge | undefined =>
  allAt(screen, 'modeBadges').find((badges) => badges[mode])?.[mode];
