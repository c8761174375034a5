// The card that ends a game, with Share. It is fetched while the game is being played.
import { html } from 'lit';
import '../../elements/shared/copy-box.js';
import type { Button, Install } from '../../elements/shared/feature.js';
import { RESULT_PARTS } from '../../elements/shared/parts.js';
import { dailyDate } from '../../engine/seed.js';
import { addEnglish } from '../../i18n/catalog.js';
import { resultMessages } from '../../i18n/en/result.js';
import { sharedMessages } from '../../i18n/en/shared.js';
import { resumption } from '../../state/resumption.js';
import type { Store, StoreState } from '../../state/types.js';
import { cheerFor, newBests, newBestWords } from './cheer.js';
import { Ending } from './ending.js';
import { factsOf } from './facts.js';
import './result-card.js';
import type { ResultCard } from './result-card.js';
import { outcomeWords } from './result-words.js';
import { ShareButton } from './share-button.js';

addEnglish({ ...sharedMessages, ...resultMessages });

/** The way back, after the kind of game that another was put aside for. The menu lists the waiting games at all times. */
function offerToResume(store: Store, { t, config, game, data, offer }: StoreState): Button | undefined {
  const latest = data.waiting.value.at(-1);
  if (!latest || offer || config.oneGame || !(dailyDate(game.engine.seed) || game.challenge)) return;
  return {
    label: t.text('resumeGame'),
    onPress: () => store.dispatch({ type: 'switch-game', ...resumption(config, latest) }),
  };
}

export const install: Install = (store, host) => {
  const ending = new Ending(store);
  const shareButton = new ShareButton(store, ending);

  /** The tap that wrote the last box may have been far down a long card. */
  async function bringIntoView(): Promise<void> {
    await host.updateComplete;
    const card = host.shadowRoot!.querySelector<ResultCard>('yahtzee-result-card');
    await card?.updateComplete;
    // Somebody who has gone on to the rest of the page is left where they are.
    if (host.shadowRoot!.activeElement) card?.scrollIntoView({ block: 'nearest' });
  }

  function greetResult(): void {
    const { t } = store.state;
    const facts = factsOf(store.state, ending.summary);
    if (!facts) return;
    const size = cheerFor(facts);
    if (size) store.dispatch({ type: 'celebrate', celebration: { size, headline: (t) => newBestWords(t, facts) } });
    // The totals have been said, but not what they mean for a challenge or for somebody's record.
    if (facts.game.challenge) store.dispatch({ type: 'say', text: outcomeWords(t, facts) });
    if (newBests(facts).length) store.dispatch({ type: 'say', text: newBestWords(t, facts) });
    void bringIntoView();
  }

  /** The result comes up under the finger that wrote the last box. */
  const unlessStray = (act: () => void) => (): void => void (store.taps.rejectsStrayTap() || act());

  function openReview(): void {
    store.dispatch({ type: 'action', action: 'review' });
    store.dispatch({
      type: 'open-page',
      page: 'review',
      opener: 'yahtzee-result-card',
      about: store.state.game.engine.state,
    });
  }

  // The game may have ended on this screen while this code was on its way.
  if (store.state.commentary.scores.length) {
    ending.update();
    greetResult();
  }

  return {
    onEvent(heard) {
      if (heard.type === 'match' || heard.type === 'game-opened') shareButton.textToCopy = undefined;
      if (heard.type === 'match' || heard.type === 'configured' || heard.type === 'game-opened') {
        ending.update();
        if (heard.type === 'match') greetResult();
      }
    },
    render(state) {
      const { t } = state;
      const facts = factsOf(state, ending.summary);
      const { textToCopy } = shareButton;
      return (
        facts && {
          result: html`<yahtzee-result-card
            exportparts=${RESULT_PARTS.join()}
            .t=${t}
            .facts=${facts}
            .isLastGame=${state.config.oneGame}
            @share=${unlessStray(() => shareButton.press())}
            @review=${unlessStray(openReview)}
          ><slot name="result"></slot></yahtzee-result-card>`,
          message:
            textToCopy && html`<yahtzee-copy-box .label=${t.text('copyThis')} .text=${textToCopy}></yahtzee-copy-box>`,
          offer: offerToResume(store, state),
        }
      );
    },
  };
};
