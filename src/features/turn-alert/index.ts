// Marks a hidden tab when the player's turn comes in an online game, until the tab is seen or the turn has gone by.
import { accountOf } from '../../account/account-of.js';
import type { Install } from '../../elements/shared/feature.js';
import { setWaitingGames } from './tab-marks.js';
import { hasGoneBy, type Turn } from './turn.js';

export const install: Install = (store) => {
  /** The turns that have come while the tab was hidden, one for each game at most. */
  let turns: readonly Turn[] = [];

  function update(candidates: readonly Turn[]): void {
    const { state } = store;
    const isUnseen = state.isConnected && !!state.config.server && document.visibilityState === 'hidden';
    turns = isUnseen ? candidates.filter((turn) => !hasGoneBy(turn, state.game, accountOf(store).me)) : [];
    const games = turns.map(({ game }) => game);
    setWaitingGames(store, games, state.t.text('yourTurn'));
  }

  return {
    handle(request) {
      if (request.type !== 'alert-turn') return false;
      const { game, state } = request;
      // Somebody who plays alone keeps nobody waiting.
      if (state.cards.length > 1)
        update([...turns.filter((turn) => turn.game !== game), { game, state, me: accountOf(store).me }]);
      return true;
    },
    // A change of the tab's visibility arrives as `configured` too.
    onEvent({ type }) {
      if (turns.length && (type === 'configured' || type === 'match' || type === 'game-opened')) update(turns);
    },
  };
};
