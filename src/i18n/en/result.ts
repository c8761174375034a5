/** The English of the result card, and of what it shares. */
export const resultMessages = {
  resultYouWin: 'You win!',
  resultWins: '{name} wins',
  resultTie: 'A tie!',
  newBest: 'New best!',
  firstGame: 'Your first score',
  place: 'No. {place} of your {games} games',
  placeAlone: 'No. {place} of your games',
  /** These three follow a name, where several people play at one screen. */
  firstGameNamed: 'First score',
  placeNamed: 'No. {place} of {games} games',
  placeAloneNamed: 'No. {place}',
  /** Says whose a line of figures is. */
  figuresOf: '{name}: {figures}',
  expertScored: 'Expert’s score: {total}',
  streakAndBest: 'Streak {streak} · best {best}',
  luckAndChoices: 'Luck {luck} · choices {choices}',

  share: 'Share',
  shareText: '{game} daily game, {date} ({rules})',
  shareTitle: '{game} ({rules})',
  shareInvitation: 'Play the same dice:',
  copied: 'Result copied.',
  copyThis: 'Copy this result:',
};
