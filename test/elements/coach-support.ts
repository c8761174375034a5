import { drawn, part, parts, text, until } from './support.js';

export const marked = (game) =>
  parts(game, 'hint-mark').map(
    ({ parentNode: button }) => button.dataset.category ?? parts(game, 'die').indexOf(button),
  );

/** The hint's words, once the solver is ready. */
export async function hint(game) {
  // On a busy machine the download may be reported as stalled before it arrives.
  await until(() => part(game, 'hint')?.querySelector('.advice') && !text(part(game, 'hint')).includes('didn’t load'));
  await drawn(game);
  return text(part(game, 'hint'));
}
