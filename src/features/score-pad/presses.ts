// What a press does while people roll real dice.
import type { WrittenBox } from '../../engine/correct.js';
import { PadEntry } from '../../match/pad-entry.js';
import type { Refusal } from '../../match/types.js';
import { dieWords, type Line } from '../../state/sentences.js';
import type { Store } from '../../state/types.js';

/** What to do next. */
export const padPrompt =
  ({ cursor, faces }: PadEntry): Line =>
  (t) => {
    if (cursor === undefined) return t.text('padDone');
    return faces[cursor] ? t.text('padCorrect', { number: cursor + 1 }) : t.text('padAsk');
  };

function explain(store: Store, refusal: Refusal | 'no-faces'): void {
  store.taps.forget();
  store.dispatch({ type: 'answer', line: (t) => t.text(`refused:${refusal}`) });
}

function setFace(store: Store, pad: PadEntry, index: number, face: number | null): void {
  const next = new PadEntry(pad.faces.with(index, face));
  store.dispatch({ type: 'set-pad', pad: next });
  // A whole row is announced as a roll is.
  if (!next.isComplete) store.dispatch({ type: 'say', text: `${dieWords(index, face)(store.state.t)}.` });
}

/** Chooses the die that the next face corrects, or lets go of it if it is chosen already. */
export function pickDie(store: Store, pad: PadEntry, index: number): void {
  const next = new PadEntry(pad.faces, pad.cursor === index ? undefined : index);
  store.dispatch({ type: 'set-pad', pad: next });
  store.dispatch({ type: 'say', text: padPrompt(next)(store.state.t) });
}

/** Gives the next die this face. */
export function enterFace(store: Store, face: number): void {
  const { pad, refusals } = store.state.view;
  if (refusals.enter) explain(store, refusals.enter);
  else setFace(store, pad!, pad!.cursor!, face);
}

/** Blanks a die. */
export function eraseFace(store: Store): void {
  const { pad } = store.state.view;
  if (pad?.erasable === undefined) explain(store, 'no-faces');
  else setFace(store, pad, pad.erasable, null);
}

export function correctBox(store: Store, box: WrittenBox): void {
  // The second half of the double tap that wrote the box is no correction.
  if (store.taps.rejects()) return;
  const about = store.state.game.engine.state;
  store.dispatch({ type: 'open-page', page: 'correction', opener: 'yahtzee-scorecard', box, about });
}
