import type { CSSResult } from 'lit';
import { addBuiltIn } from '../../i18n/catalog.js';
import { enExtras } from '../../i18n/en-extras.js';
import { addStyles } from '../common/element.js';
import type { Table } from '../game/table.js';

let englishAdded = false;

/** Gives a lazily loaded part its words and styles. */
export function equip({ host }: Table, ...styles: CSSResult[]): void {
  if (!englishAdded) addBuiltIn('en', enExtras);
  englishAdded = true;
  if (styles.length) addStyles(host.shadowRoot!, ...styles);
}
