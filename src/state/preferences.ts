import { ROLL_SPEEDS, SWITCHES, type DicePosition, type Settings, type Switch } from '../storage/settings.js';
import type { StoredValue } from '../storage/stored-value.js';
import type { Config } from './config.js';

/** What the player has chosen, laid over the page's attributes. */
export interface SettingsInForce {
  /** The choices themselves. */
  readonly settings: Settings;
  readonly switches: Readonly<Record<Switch, boolean>>;
  readonly dicePosition: DicePosition;
  readonly rollDuration: number;
  /** A language that overrides the page's. */
  readonly language?: string;
  readonly hasOfferedToKeepHolds: boolean;
}

/** Keeps the player's choices. */
export class Preferences {
  /** Without a menu a stored choice could never be taken back, so there a choice lasts only for the visit. */
  #forThisVisit: Partial<Settings> = {};

  inForce(config: Config, settings: Settings): SettingsInForce {
    const chosen = config.noMenu ? this.#forThisVisit : settings;
    const switches = Object.fromEntries(SWITCHES.map((name) => [name, chosen[name] ?? config.switches[name]]));
    // In a contest, only the page may let people type their own dice.
    if (config.oneGame) switches.scorePad = config.switches.scorePad;
    return {
      settings,
      switches: switches as Record<Switch, boolean>,
      dicePosition: chosen.dicePosition ?? config.dicePosition,
      rollDuration: chosen.rollSpeed ? ROLL_SPEEDS[chosen.rollSpeed] : config.rollDuration,
      language: config.hidden.has('language') ? undefined : settings.lang,
      hasOfferedToKeepHolds: !!chosen.keepHoldsOffered,
    };
  }

  choose(config: Config, stored: StoredValue<Settings>, changes: Partial<Settings>): void {
    if (config.noMenu) return void Object.assign(this.#forThisVisit, changes);
    stored.update((settings) => {
      // Later than any earlier stamp, which another device's clock may have put in the future.
      const stamps = Object.keys(changes).map((key) => [
        key,
        Math.max(Date.now(), (settings.changedAt?.[key] ?? 0) + 1),
      ]);
      return { ...settings, ...changes, changedAt: { ...settings.changedAt, ...Object.fromEntries(stamps) } };
    });
  }
}
