/** The English of a backup's online key. The rest of that page's is with the menu's. */
export const backupMessages = {
  backupHasKey: 'It also holds the key to your online games. Whoever has the file can play as you, so keep it private.',
};
