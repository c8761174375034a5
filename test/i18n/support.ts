import { fixture } from '@open-wc/testing';
import { deep as all, part, spoken as announced, text as textOf, until } from '../elements/support.js';

export { all, announced, part, textOf, until };

/** The built-in languages besides English. */
export const LANGUAGES = ['de', 'fr', 'es', 'nl', 'sv', 'pt', 'ja', 'ar'];

export const partText = (host, name) => textOf(part(host, name));
export const boxLabel = (host, id) => textOf(all(host, `button[data-category="${id}"] span`)[0]);

export async function settled(host) {
  await host.updateComplete;
  await Promise.all(all(host, '*').map((element) => element.updateComplete));
}

/** Waits until an element marks its content as being in this language, which it does once the messages are there. */
export async function shownIn(host, lang) {
  await until(() => all(host, '[lang]')[0]?.lang === lang.toLowerCase(), `${lang} is not on show`);
  await settled(host);
}

export const gameTag = (attributes = '') => `<yahtzee-game roll-duration="0" ${attributes}></yahtzee-game>`;

/** A game in the 304 px that a page's default margins leave of a 320 px screen. */
export async function gameIn(lang, attributes = '', shown = lang) {
  const box = await fixture(`<div style="width: 304px">${gameTag(`lang="${lang}" ${attributes}`)}</div>`);
  await shownIn(box.firstElementChild, shown);
  return box.firstElementChild;
}

export async function press(game, element) {
  element.click();
  await settled(game);
}

export async function openMenu(game) {
  await press(game, part(game, 'menu-button'));
  await until(() => part(game, 'panel'), 'the menu did not open');
}

/** Opens the settings, by the entry's name in the game's language. */
export async function openSettings(game, name = 'Settings') {
  await openMenu(game);
  await press(
    game,
    all(game, '[part~="panel-button"]').find((button) => textOf(button) === name),
  );
}
