import { drawn, part, parts, text, until } from './support.js';

export const marked = (game) =>
  parts(game, 'hint-mark').map(
    ({ parentNode: button }) => button.dataset.category ?? parts(game, 'die').indexOf(button),
  );

/** The hint's words, once the solver is ready. */
export async function hint(game) {
  await until(() => part(game, 'hint')?.querySelector('.advice'));
  await drawn(game);
  return text(part(game, 'hint'));
}
