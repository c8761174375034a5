// The names of the CSS parts, by the element that draws them. The game exports those of the elements inside it.

export const DIE_PARTS = ['die', 'die-held', 'die-mark', 'pip', 'hint-mark', 'hint-release'];

export const TOTAL_PARTS = [
  'upper-subtotal',
  'upper-bonus',
  'upper-total',
  'yahtzee-bonus',
  'lower-total',
  'grand-total',
] as const;

export const SCORECARD_PARTS = [
  ...['section', 'category', 'preview', 'box', 'box-written', 'box-newest', 'total', 'bonus-progress', 'hint-mark'],
  ...TOTAL_PARTS,
];

export const PLAYER_PARTS = ['player', 'player-current'];
export const PAD_PARTS = ['pad-key'];
export const HINT_PARTS = ['hint'];
export const PANEL_PARTS = [
  'panel',
  'panel-button',
  'review',
  'retry-button',
  'standing',
  ...DIE_PARTS,
  ...SCORECARD_PARTS,
  ...PAD_PARTS,
];
export const MODE_PARTS = ['mode-button', 'solo', 'computer', 'friends', 'daily', 'online'];
export const RESULT_PARTS = ['result', 'standing', 'result-score', 'share-button', 'review-button'];
export const NOTICE_PARTS = ['notice', 'notice-button'];
export const ONLINE_PARTS = [
  'invite-link',
  'name-field',
  'join-button',
  'start-button',
  'device-code',
  'code-field',
  'league-table',
];

const GAME_PARTS = [
  ...['base', 'heading', 'tray', 'status', 'message', 'message-button', 'pad-delete'],
  ...['roll-button', 'undo-button', 'menu-button', 'hint-button', 'hurry-button', 'players-button'],
];

const TAKEN = new Set(
  [
    DIE_PARTS,
    SCORECARD_PARTS,
    PLAYER_PARTS,
    PAD_PARTS,
    HINT_PARTS,
    PANEL_PARTS,
    MODE_PARTS,
    RESULT_PARTS,
    NOTICE_PARTS,
    ONLINE_PARTS,
    GAME_PARTS,
  ].flat(),
);

/** A box's own part name. A house box whose id is one of our parts, such as `total`, must not get that part's styles. */
export const boxPart = (id: string): string => (TAKEN.has(id) ? `house-${id}` : id);
