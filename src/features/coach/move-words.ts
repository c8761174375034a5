import { faceRow, hedged, tenths } from '../../elements/shared/number-words.js';
import { tablesFor } from '../../i18n/catalog.js';
import type { Translator } from '../../i18n/translator.js';
import type { Boxes, Rules } from '../../rules/types.js';
import type { RankedMove } from '../../solver/index.js';
import { boxName } from '../../state/names.js';

/** What a move gives away against the best one. */
export const costWords = (t: Translator, exact: boolean, lost: number): string =>
  lost < 0.05 ? t.text('hintEqual') : hedged(t, exact, tenths(t, -lost));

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
