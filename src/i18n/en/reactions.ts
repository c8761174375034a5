/** The English of reactions in an online game. */
export const reactionsMessages = {
  'reactions:send': 'Send a reaction',
  /** For screen readers. */
  'reactions:received': '{name} reacts: {emoji}',
};
