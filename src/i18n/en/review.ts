/** The English of the review. */
export const reviewMessages = {
  reviewNone: 'There is no review under these rules.',
  reviewPlayer: 'Player',
  reviewExpected: 'Best play averages',
  reviewLuck: 'Luck',
  reviewLost: 'Lost by choices',
  reviewTotal: 'Final score',
  reviewShare: 'Best moves: {count} of {all} ({share})',
  reviewToWin: 'Points given up for a better chance to win are no mistake, and count as luck.',
  reviewChart: 'Expected final score through the game',
  reviewCostliest: 'Costliest decisions',
  reviewPerfect: 'Every move was the best one.',
  reviewRoll: 'Round {round}, after roll {roll}',
  reviewEntered: 'Round {round}',
  reviewRound: 'Round {round}: {faces}',
  reviewPlayed: 'Played: {move}',
  reviewBetter: 'Better: {move}',
};
