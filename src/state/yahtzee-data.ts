/** All that the game keeps for a player. It is plain JSON, to be stored whole and given back to `importData()`. */
export interface YahtzeeData {
  /** Marks it as a backup. */
  readonly type: 'yahtzee-backup';
  /** The version of the format. */
  readonly format: number;
}
