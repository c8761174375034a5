import type { Translator } from '../../i18n/translator.js';
import type { Rules } from '../../rules/types.js';
import type { RankedMove } from '../../solver/index.js';
import { boxName } from '../common/words.js';

/** Points to one decimal. */
export const tenths = (t: Translator, points: number, signed = false): string =>
  t.number(points, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    useGrouping: false,
    signDisplay: signed ? 'always' : 'auto',
  });

/** Faces side by side, as they lie on the table. A line break among them would read as another move. */
export const faceRow = (t: Translator, faces: readonly number[]): string =>
  faces.map((face) => t.number(face)).join('\u00a0');

export function moveWords(t: Translator, rules: Rules, move: RankedMove): string {
  if (move.type === 'score') return t.text('moveScore', { box: boxName(t, rules, move.category) });
  return move.faces.length ? t.text('moveKeep', { faces: faceRow(t, move.faces) }) : t.text('moveRollAll');
}
