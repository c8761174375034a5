import type { Game } from '../../storage/game.js';
import { ROLL_SPEEDS, SWITCHES, type DicePosition, type Settings, type Switch } from '../../storage/settings.js';
import type { StoredValue } from '../../storage/stored-value.js';
import type { CoachMode } from '../coach/coach.js';
import type { MatchOptions } from '../../match/types.js';
import { wantsDaily, type PageConfig } from './attributes.js';
import type { GameFacts } from './current-game.js';
import { fitName } from './own-name.js';

/** The daily game, a challenge and an online game leave the score pad aside. A page may ask for a daily game on the pad. */
export const rollsOwnDice = (page: PageConfig, { challenge, online }: Game, dailyDate?: string): boolean =>
  !!challenge || !!online || (!!dailyDate && !(wantsDaily(page) && page.switches.scorePad));

/** The settings in force: what the player has chosen overrides the page's attributes. */
export class Preferences {
  /** Without a menu a stored choice could never be taken back, so there a choice lasts only for the visit. */
  #forThisVisit: Partial<Settings> = {};

  constructor(
    private readonly page: () => PageConfig,
    private readonly stored: () => StoredValue<Settings>,
    private readonly onChange: () => void,
  ) {}

  get chosen(): Settings {
    return this.stored().value;
  }

  get switches(): Record<Switch, boolean> {
    const { switches, oneGame } = this.page();
    const entries = SWITCHES.map((name) => [name, this.inForce[name] ?? switches[name]]);
    // In a contest, only the page may let people type their own dice.
    return { ...Object.fromEntries(entries), ...(oneGame && { scorePad: switches.scorePad }) };
  }

  get dicePosition(): DicePosition {
    return this.inForce.dicePosition ?? this.page().dicePosition;
  }

  get language(): string | undefined {
    return this.page().hidden.has('language') ? undefined : this.chosen.lang;
  }

  /** How this game is to be played. */
  playOptions(game: Game, { dailyDate }: GameFacts): Omit<MatchOptions, 'paused'> & { coach: CoachMode } {
    const page = this.page();
    const { keepHolds, manualRoll, scorePad, sortDice } = this.switches;
    const { rollSpeed } = this.inForce;
    return {
      ...{ keepHolds, manualRoll, sortDice },
      scorePad: scorePad && !rollsOwnDice(page, game, dailyDate),
      rollDuration: rollSpeed ? ROLL_SPEEDS[rollSpeed] : page.rollDuration,
      coach: page.hidden.has('hint') || game.online ? 'off' : page.coach,
    };
  }

  choose(changes: Partial<Settings>): void {
    if (this.page().noMenu) this.#forThisVisit = { ...this.#forThisVisit, ...changes };
    else this.#store(changes);
    this.onChange();
  }

  #store(changes: Partial<Settings>): void {
    this.stored().update((settings) => {
      // Later than any earlier stamp, which another device's clock may have put in the future.
      const stamps = Object.keys(changes).map((key) => [
        key,
        Math.max(Date.now(), (settings.changedAt?.[key] ?? 0) + 1),
      ]);
      return { ...settings, ...changes, changedAt: { ...settings.changedAt, ...Object.fromEntries(stamps) } };
    });
  }

  /** Takes a name that the person at this screen has typed. An empty one says that they would rather give none. */
  setName(typed: string): void {
    const name = fitName(typed);
    // The page's name for them, left as it was, goes on following the page.
    this.choose({ name: name && name === fitName(this.page().playerName) ? undefined : name });
  }

  /** A switch that is put back where the page has it follows the page again. */
  setSwitch(name: Switch, on: boolean): void {
    this.choose({ [name]: on === this.page().switches[name] ? undefined : on });
  }

  get inForce(): Partial<Settings> {
    return this.page().noMenu ? this.#forThisVisit : this.chosen;
  }
}
