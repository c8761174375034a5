// Hints during a game, and the review after it.
import { html } from 'lit';
import type { Install } from '../../elements/shared/feature.js';
import { HINT_PARTS } from '../../elements/shared/parts.js';
import { addEnglish } from '../../i18n/catalog.js';
import { coachMessages } from '../../i18n/en/coach.js';
import { reviewMessages } from '../../i18n/en/review.js';
import { sharedMessages } from '../../i18n/en/shared.js';
import { sentences } from '../../state/sentences.js';
import { solverFor } from '../../state/solver-downloads.js';
import type { Advice } from './advice.js';
import { Coach } from './coach.js';
import { adviceWords } from './hint-words.js';
import './hint.js';
import { RetryPage } from './retry-page.js';
import { ReviewPage } from './review-page.js';
import './ring.js';

addEnglish({ ...sharedMessages, ...coachMessages, ...reviewMessages });

export const install: Install = (store) => {
  function tell(advice: Advice): void {
    const { t, view } = store.state;
    const { main, reason, others } = adviceWords(t, view.rules, advice);
    // A moment later, so that it follows the announcement of the roll that it is about.
    queueMicrotask(() => store.dispatch({ type: 'say', text: sentences(main, reason, others) }));
    if (advice.status === 'ready') store.dispatch({ type: 'mark-assisted' });
  }

  const createCoach = (): Coach =>
    new Coach(solverFor(store), { onChange: () => store.dispatch({ type: 'redraw' }), onAdvice: tell });
  let coach = createCoach();

  return {
    pages: { review: ReviewPage, reviewRetry: RetryPage },
    handle(request) {
      if (request.type === 'hint') coach.ask(request.dice);
      else if (request.type === 'fetch-review') request.onDone();
      return request.type === 'hint';
    },
    onEvent({ type }) {
      const { view, config, allows, isConnected } = store.state;
      if (type === 'game-opened' || !isConnected) coach.stop();
      if (type === 'game-opened') coach = createCoach();
      if (isConnected && (type === 'view' || type === 'configured'))
        coach.follow(view, allows.hints ? config.coach : 'off');
    },
    render({ t, view }) {
      const { advice } = coach;
      if (!advice) return;
      const words = html`<yahtzee-hint exportparts=${HINT_PARTS.join()} .t=${t} .rules=${view.rules} .advice=${advice}></yahtzee-hint>`;
      if (advice.status !== 'ready') return { advice: { words } };
      const { best, dice } = advice;
      return { advice: { words, dice, category: best.type === 'score' ? best.category : undefined } };
    },
  };
};
