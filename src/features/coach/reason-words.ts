import { faceRow, hedged, tenths } from '../../elements/shared/number-words.js';
import type { Translator } from '../../i18n/translator.js';
import type { Boxes, Rules } from '../../rules/types.js';
import type { Explanation, OtherAims, Reason } from '../../solver/reasons/types.js';
import { boxName } from '../../state/names.js';
import { sentences } from '../../state/sentences.js';
import { ABOUT_EQUAL, moveWords } from './move-words.js';

/** A chance in whole percent. Only what is impossible reads 0%, and only what is certain 100%. */
export function chanceWords(t: Translator, chance: number): string {
  const percent = (share: number): string => t.number(share, { style: 'percent' });
  if (chance > 0 && chance < 0.01) return t.text('chanceUnder', { chance: percent(0.01) });
  if (chance < 1 && chance > 0.99) return t.text('chanceOver', { chance: percent(0.99) });
  return percent(chance);
}

function mainReason(t: Translator, rules: Rules, exact: boolean, reason: Reason, options: Boxes): string {
  const box = 'category' in reason ? boxName(t, rules, reason.category) : '';
  const chance = 'chance' in reason ? chanceWords(t, reason.chance) : '';
  const lead = 'lead' in reason ? hedged(t, exact, tenths(t, reason.lead)) : '';
  switch (reason.type) {
    case 'aim':
      return t.text(reason.orMore ? 'reason:aim-or-more' : 'reason:aim', { points: reason.points, box, chance });
    case 'aim-box':
      return t.text('reason:aim-box', { box });
    case 'aim-upper-bonus':
      return t.text('reason:aim-upper-bonus', { points: reason.points, chance });
    case 'aim-yahtzee-bonus': {
      const key = rules.dice === 5 ? 'reason:aim-yahtzee-bonus' : 'reason:aim-all-alike';
      return t.text(key, { points: reason.points, chance });
    }
    case 'earns-bonus':
      return t.text('reason:earns-bonus', { points: reason.points });
    case 'bonus-chance':
      return t.text('reason:bonus-chance', { chance, box, otherChance: chanceWords(t, reason.otherChance) });
    case 'bonus-at-stake':
      return t.text('reason:bonus-at-stake', { points: options[reason.category], box });
    case 'saves': {
      const points = options[reason.category];
      return points ? t.text('reason:saves', { box, points, lead }) : t.text('reason:saves-from-zero', { box, lead });
    }
    case 'stop':
      return t.text('reason:stop', { lead });
    case 'saves-rolls':
      return sentences(
        t.text('reason:saves-rolls', { count: reason.rolls }),
        reason.lead >= ABOUT_EQUAL && t.text('reason:stop', { lead }),
      );
    case 'to-win':
      return t.text('reviewToWin');
    case 'lead':
      return t.text('reason:lead', { move: moveWords(t, rules, options, reason.other), lead });
    case 'only-move':
      return t.text('reason:only-move');
  }
}

function otherAimWords(t: Translator, rules: Rules, aims: OtherAims): string {
  const faces = aims.map(({ face }) => face);
  const boxes = new Set(aims.map(({ category }) => boxName(t, rules, category)));
  const box = t.list([...boxes]);
  return faces.length === 1
    ? t.text('reason:also-one', { face: faces[0], box })
    : t.text('reason:also', { faces: faceRow(t, faces), box });
}

/** The reason for the best move, and then what its other dice are for, or else a move that is as good. */
export function reasonWords(t: Translator, rules: Rules, exact: boolean, explanation: Explanation): string {
  const { reason, equal, options } = explanation;
  const also = reason && 'also' in reason ? reason.also : [];
  return sentences(
    reason && mainReason(t, rules, exact, reason, options),
    also.length
      ? otherAimWords(t, rules, also)
      : equal && t.text('reason:equal', { move: moveWords(t, rules, options, equal) }),
  );
}
