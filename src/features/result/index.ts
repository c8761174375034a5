// The card that ends a game, with Share. It is fetched while the game is being played.
import { html } from 'lit';
import '../../elements/shared/copy-box.js';
import type { Button, Install } from '../../elements/shared/feature.js';
import { RESULT_PARTS } from '../../elements/shared/parts.js';
import { dailyDate, localDay } from '../../engine/seed.js';
import { addEnglish } from '../../i18n/catalog.js';
import { resultMessages } from '../../i18n/en/result.js';
import { resumption } from '../../state/resumption.js';
import type { Store, StoreState } from '../../state/types.js';
import { isTodaysFirstTry } from '../../storage/game.js';
import { historyOf } from '../../storage/history.js';
import { dailyStatus } from '../../storage/streaks.js';
import { cheerFor, Ending, type Summary } from './ending.js';
import './result-card.js';
import { resultLines, type ResultFacts } from './result-words.js';
import { ShareButton } from './share-button.js';

addEnglish(resultMessages);

function factsOf({ game, data, config: { hidden } }: StoreState, summary?: Summary): ResultFacts | undefined {
  if (!summary || game.engine.state.status !== 'over') return;
  const daily = isTodaysFirstTry(game) ? dailyStatus(historyOf(data).value, localDay()) : undefined;
  return { game, summary: hidden.has('statistics') ? { ...summary, place: undefined } : summary, daily, hidden };
}

/** The way back, after the kind of game that another was put aside for. The menu lists the waiting games at all times. */
function offerToResume(store: Store, { t, config, game, data, offer }: StoreState): Button | undefined {
  const latest = data.waiting.value.at(-1);
  if (!latest || offer || config.oneGame || !(dailyDate(game.engine.seed) || game.challenge)) return;
  return {
    label: t.text('resumeGame'),
    onPress: () => store.dispatch({ type: 'switch-game', ...resumption(config, latest) }),
  };
}

export const install: Install = (store) => {
  const ending = new Ending(store);
  const shareButton = new ShareButton(store);

  function cheer(): void {
    ending.update();
    const facts = factsOf(store.state, ending.summary);
    if (!facts) return;
    const size = cheerFor(facts.game, facts.summary);
    if (size) store.dispatch({ type: 'celebrate', celebration: { size, headline: (t) => t.text('newBest') } });
    // The result itself has been said. This adds its place among the player's games.
    if (facts.summary.place?.isNewBest || facts.game.challenge) {
      store.dispatch({ type: 'say', text: resultLines(store.state.t, facts).join('. ') });
    }
  }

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
  if (store.state.commentary.scores.length) cheer();

  return {
    onEvent(heard) {
      if (heard.type === 'match' || heard.type === 'game-opened') shareButton.textToCopy = undefined;
      if (heard.type === 'match') cheer();
      // The review may have brought the solver, and with it the line on luck.
      if (heard.type === 'configured' || heard.type === 'game-opened') {
        if (store.state.isConnected) ending.update();
        else ending.stop();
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
            @share=${() => shareButton.press()}
            @review=${openReview}
          ><slot name="result"></slot></yahtzee-result-card>`,
          message:
            textToCopy && html`<yahtzee-copy-box .label=${t.text('copyThis')} .text=${textToCopy}></yahtzee-copy-box>`,
          offer: offerToResume(store, state),
        }
      );
    },
  };
};
