// The only list of features. To remove one, delete its entry and its folder. docs/architecture.md shows how to add one.
import type { FeatureEntry } from '../elements/shared/feature.js';
import { incomingLink } from '../elements/shared/link-parameter.js';
import { isLongCard } from '../elements/shared/long-card.js';
import { dailyDate } from '../engine/seed.js';
import { playersKey, seatsKey, takesChallenges } from '../state/config.js';
import type { StoreState } from '../state/types.js';

const hasBegun = ({ view }: StoreState): boolean => view.state.status !== 'ready';

function hasPlayedOnline({ config }: StoreState): boolean {
  try {
    return [localStorage, sessionStorage].some(
      (storage) => storage.getItem(seatsKey(config)) ?? storage.getItem(playersKey(config)),
    );
  } catch {
    return false;
  }
}

/** They get each event, and fill each place on the screen, in this order. */
export const features: readonly FeatureEntry[] = [
  {
    name: 'record of first tries',
    requests: ['play-daily', 'export-data', 'import-data', 'carry-over'],
    pages: ['menu'],
    isExpected: (state) =>
      hasBegun(state) || state.data.has(':history') || !!dailyDate(state.game.engine.seed) || !!incomingLink(),
    load: () => import('./first-tries/index.js'),
  },
  {
    name: 'statistics',
    provides: ['statistics'],
    requests: ['play-daily', 'carry-over'],
    pages: ['menu'],
    isExpected: (state) => hasBegun(state) || state.data.hasResults,
    load: () => import('./statistics/index.js'),
  },
  {
    name: 'devices',
    requests: ['key-restored'],
    pages: ['online', 'onlineGame', 'devices', 'notifications'],
    isNeeded: ({ config }) => !!config.server && incomingLink()?.kind === 'device',
    load: () => import('./devices/index.js'),
  },
  {
    name: 'online play',
    provides: ['online'],
    pages: ['online'],
    isNeeded: (state) =>
      !!state.config.server &&
      (incomingLink()?.kind === 'invitation' || !!state.config.memberToken || hasPlayedOnline(state)),
    load: () => import('./online/index.js'),
  },
  {
    name: 'notifications',
    provides: ['notifications'],
    pages: ['online', 'onlineGame'],
    isExpected: ({ game }) => !!game.online?.id,
    load: () => import('./notifications/index.js'),
  },
  {
    name: 'reactions',
    provides: ['reactions'],
    isExpected: ({ game }) => !!game.online?.id,
    load: () => import('./reactions/index.js'),
  },
  { name: 'turn alert', requests: ['alert-turn'], load: () => import('./turn-alert/index.js') },
  {
    name: 'result',
    provides: ['share'],
    isExpected: hasBegun,
    isNeeded: ({ view }) => view.state.status === 'over',
    load: () => import('./result/index.js'),
  },
  { name: 'celebration', isExpected: hasBegun, load: () => import('./celebration/index.js') },
  { name: 'offer to keep holds', isExpected: hasBegun, load: () => import('./keep-holds/index.js') },
  { name: 'help with jokers', isExpected: hasBegun, load: () => import('./jokers/index.js') },
  {
    name: 'code for long cards',
    isExpected: ({ view, dicePosition }) => isLongCard(view.rules) || dicePosition === 'bottom',
    load: () => import('./sticky-dice/index.js'),
  },
  { name: 'sound', isNeeded: ({ switches }) => switches.sound, load: () => import('./sound/index.js') },
  { name: 'computer player', requests: ['seat-computers'], load: () => import('./computers/index.js') },
  {
    name: 'coach',
    provides: ['hint', 'review'],
    requests: ['hint', 'fetch-review'],
    pages: ['review'],
    isNeeded: ({ config, allows }) => allows.hints && config.coach === 'always',
    load: () => import('./coach/index.js'),
  },
  {
    name: 'league',
    provides: ['league'],
    takesOver: 'play-daily',
    pages: ['online'],
    isNeeded: (state) =>
      !!state.config.server &&
      !state.config.hidden.has('league') &&
      (incomingLink()?.kind === 'league' ||
        !!state.config.league ||
        !!state.config.memberToken ||
        hasPlayedOnline(state)),
    load: () => import('./league/index.js'),
  },
  {
    name: 'daily game',
    provides: ['daily'],
    requests: ['play-daily'],
    pages: ['menu'],
    isExpected: ({ data }) => data.has(':history'),
    load: () => import('./daily/index.js'),
  },
  {
    name: 'challenge',
    isNeeded: ({ config, game }) =>
      !!game.challenge || (takesChallenges(config) && incomingLink()?.kind === 'challenge'),
    load: () => import('./challenge/index.js'),
  },
  {
    name: 'score pad',
    // The menu can turn it on.
    pages: ['menu'],
    isNeeded: ({ options }) => options.scorePad,
    load: () => import('./score-pad/index.js'),
  },
  {
    name: 'code for backups',
    provides: ['import', 'export'],
    requests: ['export-data', 'import-data', 'carry-over'],
    pages: ['menu'],
    load: () => import('./backup/index.js'),
  },
  {
    name: 'menu',
    provides: ['menu'],
    requests: ['ask-name'],
    pages: ['menu', 'newGame', 'opponents', 'yourName'],
    load: () => import('./menu/index.js'),
  },
];
