import { linkTarget, share } from '../../elements/shared/sharing.js';
import { lacksName } from '../../state/asking-name.js';
import type { Store } from '../../state/types.js';
import type { Ending } from './ending.js';
import { factsOf } from './facts.js';
import { shareText } from './share-text.js';

/** What a press on Share does. */
export class ShareButton {
  /** A result that the clipboard has refused, for the player to copy by hand. */
  textToCopy?: string;

  constructor(
    private readonly store: Store,
    private readonly ending: Ending,
  ) {}

  /** A link says who has sent it, so the first one asks for a name. */
  press(): void {
    const { state } = this.store;
    const { engine } = state.game;
    const { address, takesChallenges } = linkTarget(state.config);
    const proceed = (): void => void this.#share();
    if (!address || !takesChallenges || engine.players.length > 1 || !lacksName(state)) return proceed();
    // Without a connection the question may not load, and the result is shared all the same.
    this.store.dispatch({
      type: 'open-page',
      page: 'yourName',
      opener: '.game',
      about: engine.state,
      onAnswer: proceed,
      onFailure: proceed,
    });
  }

  async #share(): Promise<void> {
    const { store } = this;
    const { t, config } = store.state;
    const facts = factsOf(store.state, this.ending.summary);
    // The game may have moved on while the question for a name was failing to load.
    if (!facts) return;
    // Nothing may be awaited before this, or the browser no longer takes it for the player's own doing.
    const text = shareText(t, facts, linkTarget(config));
    const sharing = share(text);
    store.dispatch({ type: 'action', action: 'share' });
    const outcome = await sharing;
    this.textToCopy = outcome === 'refused' ? text : undefined;
    if (outcome !== 'shared')
      store.dispatch({ type: 'answer', line: (t) => t.text(outcome === 'copied' ? 'copied' : 'copyThis') });
    if (outcome === 'refused') store.dispatch({ type: 'focus', selector: 'yahtzee-copy-box' });
  }
}
