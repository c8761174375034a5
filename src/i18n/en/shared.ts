/** The English that several features use, and the first screen doesn't. */
export const sharedMessages = {
  /** The name of this language, in this language. */
  language: 'English',
  /** In an online game, the button that lists them. */
  players: 'Players',
  resumeGame: 'Back to your other game',
  review: 'Review',
  solving: 'Working it out…',
  roughly: 'about {points}',
  toBeat: 'To beat: {total}',
  /** Whoever sent a challenge without a name. */
  aFriend: 'Your friend',
  jokerOwn: 'Joker: it must go in {box}, as that is open.',
  jokerLower: 'Joker: it must go in an open lower box.',
  jokerUpper: 'Joker: it must go in an upper box, for 0.',
  jokerFree: 'Joker: it may go in any open box.',
  bonusAhead: 'It also earns +{points}.',
  bonusAheadColumn: 'Where it scores, it earns +{points} times the column.',
};
