import type { Save } from '../../engine/types.js';
import { isRecord } from '../../rules/data.js';
import { isOn } from '../common/flag.js';
import type { Table } from './table.js';

export type Switch = 'keepHolds' | 'manualRoll' | 'runningTotals' | 'sound' | 'scorePad';

/** What the player has chosen in the menu. `setup` is the last new game's. */
export type Choices = Partial<Record<Switch, boolean> & { lang: string; setup: Pick<Save, 'rules' | 'players'> }>;

/** Parses stored settings or statistics, which must be of format 1. */
export function parseFormat1(text: string): Record<string, unknown> {
  const data: unknown = JSON.parse(text);
  if (!isRecord(data) || data.format !== 1) throw new Error('It is not of format 1.');
  return data;
}

/** The player's choices, laid over the page's attributes. */
export class Settings {
  chosen: Choices = {};
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  on(name: Switch): boolean {
    const { host } = this.#table;
    // Without a menu, a stored choice could never be taken back.
    return isOn(isOn(host.noMenu) ? host[name] : (this.chosen[name] ?? host[name]));
  }

  /** Takes up what storage has, from an earlier visit or another tab. */
  follow(): void {
    this.chosen = this.#table.store.news(':settings', parseFormat1) ?? this.chosen;
  }
}
