import type { Line } from '../../state/sentences.js';
import type { Store } from '../../state/types.js';
import { statisticsOf } from '../../storage/counting.js';
import { hasHighScore } from '../../storage/statistics.js';

const label: Line = (t) => t.text('undoAnyway');

/** Asks before an undo that would cost a high score, and returns whether it has. A second press on Undo is a yes too. */
export function warnBeforeUndo(store: Store): boolean {
  const { data, game, view, offer, isRemembered } = store.state;
  if (offer?.label === label || !isRemembered || view.state.status !== 'over') return false;
  if (!hasHighScore(statisticsOf(data).value, game.id)) return false;
  const onAccept = (): void => store.dispatch({ type: 'undo', isConfirmed: true });
  store.dispatch({ type: 'offer', offer: { label, onAccept } });
  store.dispatch({ type: 'remark', line: (t) => t.text('undoWarning') });
  return true;
}
