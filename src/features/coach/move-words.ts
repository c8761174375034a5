import { faceRow, hedged, tenths } from '../../elements/shared/number-words.js';
import { tablesFor } from '../../i18n/catalog.js';
import type { Translator } from '../../i18n/translator.js';
import type { Boxes, Rules } from '../../rules/types.js';
import type { PlainMove } from '../../solver/reasons/types.js';
import { boxName } from '../../state/names.js';

/** A difference under this would be shown as 0.0. */
export const ABOUT_EQUAL = 0.05;

/** What a move gives away against the best one. */
export const costWords = (t: Translator, exact: boolean, lost: number): string =>
  lost < ABOUT_EQUAL ? t.text('hintEqual') : hedged(t, exact, tenths(t, -lost));

/** A site that has worded `moveScore`, which gives no points, sees its own words until it words `moveWrite` too. */
function keyForWriting(t: Translator): 'moveWrite' | 'moveScore' {
  const [, tables] = tablesFor(t.lang);
  return tables.find((table) => table?.moveWrite ?? table?.moveScore)?.moveWrite ? 'moveWrite' : 'moveScore';
}

/** A move as an instruction. `options` has the points that each box would get. */
export function moveWords(t: Translator, rules: Rules, options: Boxes, move: PlainMove): string {
  if (move.type === 'score') {
    return t.text(keyForWriting(t), { points: options[move.category], box: boxName(t, rules, move.category) });
  }
  const { faces } = move;
  // A lone "Hold 5" would read as five dice.
  if (faces.length === 1) return t.text('moveKeepOne', { face: faces[0] });
  return faces.length ? t.text('moveKeep', { faces: faceRow(t, faces) }) : t.text('moveRollAll');
}

export const isSameMove = (a: PlainMove, b: PlainMove): boolean =>
  a.type === 'keep'
    ? b.type === 'keep' && a.faces.join() === b.faces.join()
    : b.type === 'score' && a.category === b.category;
