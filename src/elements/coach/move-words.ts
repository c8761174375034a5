import { tablesFor } from '../../i18n/catalog.js';
import type { Translator } from '../../i18n/translator.js';
import type { Boxes, Rules } from '../../rules/types.js';
import type { RankedMove } from '../../solver/index.js';
import { boxName } from '../common/names.js';

/** Points to one decimal. A value that rounds to zero never gets a sign. */
export const tenths = (t: Translator, points: number, signed = false): string =>
  t.number(Math.abs(points) < 0.05 ? 0 : points, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    useGrouping: false,
    signDisplay: signed ? 'exceptZero' : 'auto',
  });

/** Says "about" before points that come from an estimated strategy. */
export const hedged = (t: Translator, exact: boolean, points: string): string =>
  exact ? points : t.text('roughly', { points });

/** What a move gives away against the best one. */
export const costWords = (t: Translator, exact: boolean, lost: number): string =>
  lost < 0.05 ? t.text('hintEqual') : hedged(t, exact, tenths(t, -lost));

/** Whole points. A value that rounds to zero never gets a sign. */
export const wholePoints = (t: Translator, points: number, signed = false): string =>
  t.number(Math.round(points) || 0, { useGrouping: false, signDisplay: signed ? 'exceptZero' : 'auto' });

/** Points over a whole game. An estimate of those may be a few points out, so it gets no decimal. */
export const pointWords = (t: Translator, exact: boolean, points: number, signed = false): string =>
  hedged(t, exact, (exact ? tenths : wholePoints)(t, points, signed));

/** Faces side by side, as they lie on the table. A line break among them would read as another move. */
export const faceRow = (t: Translator, faces: readonly number[]): string =>
  faces.map((face) => t.number(face)).join('\u00a0');

/** A site that has worded `moveScore`, which gives no points, sees its own words until it words `moveWrite` too. */
function keyForWriting(t: Translator): 'moveWrite' | 'moveScore' {
  const [, tables] = tablesFor(t.lang);
  return tables.find((table) => table?.moveWrite ?? table?.moveScore)?.moveWrite ? 'moveWrite' : 'moveScore';
}

/** A move as an instruction. `options` has the points that each box would get. */
export function moveWords(t: Translator, rules: Rules, options: Boxes, move: RankedMove): string {
  if (move.type === 'score') {
    return t.text(keyForWriting(t), { points: options[move.category], box: boxName(t, rules, move.category) });
  }
  const { faces } = move;
  // A lone "Hold 5" would read as five dice.
  if (faces.length === 1) return t.text('moveKeepOne', { face: faces[0] });
  return faces.length ? t.text('moveKeep', { faces: faceRow(t, faces) }) : t.text('moveRollAll');
}
