import type { Translator } from '../../i18n/translator.js';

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

/** Whole points. A value that rounds to zero never gets a sign. */
export const wholePoints = (t: Translator, points: number, signed = false): string =>
  t.number(Math.round(points) || 0, { useGrouping: false, signDisplay: signed ? 'exceptZero' : 'auto' });

/** Points over a whole game. An estimate of those may be a few points out, so it gets no decimal. */
export const pointWords = (t: Translator, exact: boolean, points: number, signed = false): string =>
  hedged(t, exact, (exact ? tenths : wholePoints)(t, points, signed));

/** Faces side by side, as they lie on the table. A line break among them would read as another move. */
export const faceRow = (t: Translator, faces: readonly number[]): string =>
  faces.map((face) => t.number(face)).join('\u00a0');
