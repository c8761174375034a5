/** The English of a challenge that has come by a link. */
export const challengeMessages = {
  challengeWaiting: 'You have been sent a challenge. If you play it now, your game will wait in the menu.',
  playChallenge: 'Play it',
  /** The title of the page that an answer opens. */
  challengeResult: 'Challenge result',
  playSameDice: 'Play the same dice',
  'link:damaged': 'That challenge link is damaged, so this is a normal game.',
  'link:newer': 'That link needs a newer version of the game, so this is a normal game.',
};
