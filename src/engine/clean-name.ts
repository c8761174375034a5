/** Line breaks and tabs, and the blanks that some keyboards offer as letters. */
const BLANKS = /[\s\u0085\u115f\u1160\u2800\u3164\uffa0]+/gu;
/** Control characters, direction overrides, halves of a character, and the invisible ones that no script needs. */
const UNWANTED = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060-\u206f\ufff9-\ufffb]/gu;
/** No script puts more than a few marks on one letter. A taller stack, which joiners don't end, paints over its neighbours. */
const STACKED_MARKS = /((?:\p{M}\p{Cf}*){4})\p{M}[\p{M}\p{Cf}]*/gu;
/** Joiners and marks are part of many names and emoji, but show nothing by themselves. */
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** A typed or pasted name as one line of visible text. It is empty if nothing would show. */
export function cleanName(typed: string): string {
  const line = typed.replace(BLANKS, ' ').replace(UNWANTED, '').replace(BLANKS, ' ').trim();
  return VISIBLE.test(line) ? line.normalize().replace(STACKED_MARKS, '$1') : '';
}
