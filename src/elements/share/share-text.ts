import { dailyDate } from '../../engine/seed.js';
import type { Translator } from '../../i18n/translator.js';
import type { Game } from '../../storage/game.js';
import { standing } from '../message/sentences.js';

/** A finished daily game's result, as text that gives no dice away. */
export function shareText(t: Translator, { engine, practice }: Game): string {
  const { state, rules } = engine;
  const { seed, assisted } = engine.toJSON();
  const title = t.text('shareText', { date: dailyDate(seed)!, rules: t.text(`rules:${rules.id}`) });
  const notes = [practice && t.text('practice'), assisted && t.text('assisted')].filter(Boolean);
  const result = [standing(t, engine.players, state), ...notes.map((note) => `(${note})`)].join(' ');
  const marks = state.cards.map(({ boxes }) => rules.categories.map(({ id }) => (boxes[id] ? '●' : '○')).join(''));
  return [title, result, ...marks].join('\n');
}
