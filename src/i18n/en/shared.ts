/** The English that several features use, and the first screen doesn't. */
export const sharedMessages = {
  resumeGame: 'Back to your other game',
  review: 'Review',
  solving: 'Working it out…',
  roughly: 'about {points}',
  toBeat: 'To beat: {total}',
  /** Whoever sent a challenge without a name. */
  aFriend: 'Your friend',
};
