import { SWITCHES, type Settings, type Switch } from '../../storage/settings.js';
import type { StoredValue } from '../../storage/stored-value.js';
import type { PageConfig } from './attributes.js';

/** The settings in force: what the player has chosen overrides the page's attributes. */
export class Preferences {
  /** Without a menu a stored switch could never be turned back, so there the switches last only for the visit. */
  #forThisVisit: Partial<Record<Switch, boolean>> = {};

  constructor(
    private readonly page: () => PageConfig,
    private readonly stored: () => StoredValue<Settings>,
    private readonly onChange: () => void,
  ) {}

  get chosen(): Settings {
    return this.stored().value;
  }

  get switches(): Record<Switch, boolean> {
    const { noMenu, switches } = this.page();
    const chosen = noMenu ? this.#forThisVisit : this.chosen;
    return Object.fromEntries(SWITCHES.map((name) => [name, chosen[name] ?? switches[name]])) as Record<
      Switch,
      boolean
    >;
  }

  choose(changes: Partial<Settings>): void {
    this.stored().update((settings) => ({ ...settings, ...changes }));
    this.onChange();
  }

  /** A switch that is put back where the page has it follows the page again. */
  setSwitch(name: Switch, on: boolean): void {
    const { noMenu, switches } = this.page();
    if (!noMenu) return this.choose({ [name]: on === switches[name] ? undefined : on });
    this.#forThisVisit = { ...this.#forThisVisit, [name]: on };
    this.onChange();
  }
}
