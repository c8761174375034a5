import { isOn } from '../common/flag.js';
import type { Choices, Switch } from '../game/settings.js';
import type { Table } from '../game/table.js';

/** Remembers choices that the player has made. */
export function choose(table: Table, changes: Choices): void {
  const { settings, store } = table;
  settings.follow();
  settings.chosen = { ...settings.chosen, ...changes };
  store.write(':settings', { ...settings.chosen, format: 1 });
  table.update();
}

/** Sets a switch. One that is put back where the page has it follows the page again. */
export function setSwitch(table: Table, name: Switch, on: boolean): void {
  choose(table, { [name]: on === isOn(table.host[name]) ? undefined : on });
}
