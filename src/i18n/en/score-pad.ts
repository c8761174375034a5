/** The English of the score pad. */
export const scorePadMessages = {
  padKeys: 'Faces',
  padAsk: 'Roll your dice, then tap or type their faces.',
  padDone: 'Pick a box, or tap a die to correct it.',
  padCorrect: 'Tap the right face for die {number}.',
  'refused:faces-complete': 'All faces are in. Tap a die to correct it.',
  'refused:no-faces': 'There is no face to delete.',
};
