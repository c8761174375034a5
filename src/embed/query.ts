// Reads the query of embed.html. Anybody can write a link to that page, so it takes only what is listed here.

/** The game's attributes, without those that hold an address, `server` and `share-url`, or need a server. */
const ATTRIBUTES = [
  'coach',
  'dice-position',
  'heading',
  'hide',
  'keep-holds',
  'lang',
  'manual-roll',
  'no-menu',
  'no-storage',
  'one-game',
  'player-name',
  'players',
  'roll-duration',
  'rules',
  'running-totals',
  'score-pad',
  'seed',
  'sort-dice',
  'sound',
  'storage-key',
];

/** Those that make it another game. A change to any other, such as `lang`, keeps the game and the statistics. */
const DEFINING = ['rules', 'players', 'seed', 'one-game', 'score-pad'];

const THEMES = ['arcade', 'notebook', 'pop', 'salon'];

/** A challenge or an invitation, which the game reads from the address itself. */
const GAME_PARAMETER = 'yahtzee';

/** What a query asks for. */
export interface Query {
  theme?: string;
  attributes: Map<string, string>;
  /** The parameters that a shared link keeps, so that it leads to the same game. */
  shared: URLSearchParams;
  /** A sentence for each parameter that was left out. */
  warnings: string[];
}

/**
 * The prefix keeps a link away from the origin's other data. Encoding removes colons, so that the key `a:statistics`
 * can't reach the statistics of the key `a`.
 */
const prefixed = (key: string): string => key && `yahtzee-embed/${encodeURIComponent(key)}`;

export function readQuery(search: string): Query {
  const query: Query = { attributes: new Map(), shared: new URLSearchParams(), warnings: [] };
  for (const [name, value] of new URLSearchParams(search)) {
    if (ATTRIBUTES.includes(name)) {
      query.attributes.set(name, name === 'storage-key' ? prefixed(value.trim()) : value);
      // Whoever opens the link is somebody else.
      if (name !== 'player-name') query.shared.set(name, value);
    } else if (name === 'theme') {
      if (THEMES.includes(value)) {
        query.theme = value;
        query.shared.set(name, value);
      } else if (value) {
        query.warnings.push(`Ignoring the theme "${value}". The themes are ${THEMES.join(', ')}.`);
      }
    } else if (name !== GAME_PARAMETER) {
      query.warnings.push(`Ignoring the parameter "${name}". This page takes theme, ${ATTRIBUTES.join(', ')}.`);
    }
  }
  if (query.attributes.get('storage-key') === '') query.attributes.set('no-storage', '');
  return query;
}

/** The element's id, which goes into its default storage key. All frames have one path, and would otherwise share a game. */
export function gameId({ attributes }: Query): string {
  const defining = DEFINING.filter((name) => attributes.has(name)).map((name) => [name, attributes.get(name)!]);
  return `game-${new URLSearchParams(defining)}`;
}
