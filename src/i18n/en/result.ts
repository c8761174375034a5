/** The English of the result card, and of what it shares. */
export const resultMessages = {
  resultYouWin: 'You win!',
  resultWins: '{name} wins',
  resultTie: 'A tie!',
  newBest: 'New best!',
  /** `{name}` may be a list of names. */
  newBestFor: 'New best for {name}!',
  firstGame: 'Your first score',
  place: 'No. {place} of your {games} games',
  placeAlone: 'No. {place} of your games',
  /** These three follow a name, where several people play at one screen. */
  firstGameNamed: 'First score',
  placeNamed: 'No. {place} of {games} games',
  placeAloneNamed: 'No. {place}',
  /** Says whose a total is, in shared text. */
  figuresOf: '{name}: {figures}',
  expertScored: 'Expert’s score: {total}',
  streakAndBest: 'Streak {streak} · best {best}',
  /** The names of the three figures that add up to the reader's total. */
  resultAverage: 'Best play averages',
  resultLuck: 'Luck',
  resultChoices: 'Choices',
  /** These two make one short line with the same figures, for each other player. */
  bestPlay: 'Best play {points}',
  luckAndChoices: 'luck {luck} · choices {choices}',
  /** Whoever sent a challenge without a name, where they may be the reader. */
  challenger: 'Challenger',

  share: 'Share',
  /** In place of Share, after a challenge. */
  shareBack: 'Reply',
  shareText: '{game} daily game, {date} ({rules})',
  shareTitle: '{game} ({rules})',
  shareInvitation: 'Play the same dice:',
  shareAnswer: 'See the result:',
  /** Follows the marks for the rounds. */
  shareRounds: '{count} of {rounds} rounds well played',
  copied: 'Result copied.',
  copyThis: 'Copy this result:',
};
