/** The English of the statistics and the daily page. */
export const statisticsMessages = {
  noGames: 'No finished games under these rules yet.',
  games: 'Games',
  average: 'Average',
  best: 'Best',
  bonusRate: 'Upper bonus',
  yahtzees: '{game} count',
  lostPerGame: 'Points lost per game',
  highScores: 'High scores',
  highScoresNote: 'Games with an undo or a hint stay off the high scores.',
  recentScores: 'Recent scores',
  recentLost: 'Points lost in recent games',
  chartValues: '{title}, oldest first: {values}',
  clear: 'Clear statistics',
  confirmClear: 'The statistics and high scores of all rule sets will be lost.',
};
