/** The English of the hint. */
export const coachMessages = {
  solving: 'Working it out…',
  moveKeep: 'Keep {faces}',
  moveKeepOne: 'Keep only the {face}',
  moveRollAll: 'Roll all the dice',
  moveScore: 'Take {box}',
  hintBest: '{move}. Expected final score: {expected}.',
  hintLetGo: 'Let go of {faces}.',
  hintLetGoOne: 'Let go of the {face}.',
  hintEqual: 'about equal',
  hintNext: 'Next best:',

  noHint: 'There is no hint for this game.',
  'noHint:rules': 'The coach can’t work out these rules.',
  'noHint:download': 'The coach didn’t load. Ask again to retry.',
};
