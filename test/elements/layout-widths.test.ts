import { expect } from '@open-wc/testing';
import { garbled, seenIn } from './layout-support.js';
import { deep, drawn, mount, part, playTurns, until } from './support.js';

/** A page's default margins. */
const MARGINS = 16;

/** Common screens, and the widths just past each point at which the card has room for more and so is tightest. */
const SCREENS = [280, 307, 315, 320, 347, 375, 430, 490, 620, 684, 900];

const GAMES = [
  { rules: 'official' },
  { rules: 'yatzy', players: 'Mum, Christopher' },
  { rules: 'maxi-yatzy', players: 'Mum, computer:easy, computer:medium, computer:expert' },
  { rules: 'triple', players: 3 },
  { rules: 'official', players: 'Maximiliane Alexandra, Max, Bo' },
  { rules: 'maxi-yatzy', players: 8 },
];

const LANGUAGES = ['en', 'ar', 'de', 'es', 'fr', 'ja', 'nl', 'pt', 'sv'];
const THEMES = ['', 'arcade', 'notebook', 'pop', 'salon'];

/** All the combinations would take a minute. In these, each language meets two games, and each theme three or four. */
const looksFor = (game) =>
  [3 * game, 3 * game + 1, 3 * game + 2].map((turn) => ({
    lang: LANGUAGES[turn % LANGUAGES.length],
    theme: THEMES[turn % THEMES.length],
  }));

describe('from 280 to 900 px', () => {
  GAMES.forEach((attributes, index) => {
    it(`no text is garbled with ${JSON.stringify(attributes)}`, async () => {
      const game = await mount({ ...attributes, seed: 'widths', coach: 'off' });
      const frame = game.parentNode;
      const sheet = frame.appendChild(document.createElement('style'));
      // A game with computers is left at its start, where the ways to play are on offer.
      if (!/computer/.test(attributes.players)) {
        await playTurns(game, 3 * game.engine.players.length);
        game.engine.roll();
      }
      const faults = [];
      for (const { lang, theme } of looksFor(index)) {
        sheet.textContent = theme && (await (await fetch(`/src/themes/${theme}.css`)).text());
        game.lang = lang;
        await until(() => deep(game, `.root[lang=${lang}]`).length > 1);
        await drawn(game);
        for (const screen of SCREENS) {
          frame.style.width = `${screen - MARGINS}px`;
          const found = garbled(game);
          // Whose turn it is, the rolls left, the round, the rules, and a solo game's score. A mark may tell the first.
          if (seenIn(part(game, 'status')).length < (attributes.players ? 3 : 5)) found.push('the status lacks a fact');
          faults.push(...found.map((fault) => `${lang} ${theme} ${screen}: ${fault}`));
        }
      }
      expect(faults.join('\n')).to.equal('');
    });
  });

  it('text that is garbled would be noticed', async () => {
    const game = await mount({ players: 'Mum, Christopher' }, 304);
    game.parentNode.appendChild(document.createElement('style')).textContent =
      '::part(category) { letter-spacing: 0.6em } ::part(player) { width: 1em }';
    expect(garbled(game).join()).to.include('is broken').and.include('spills');
  });
});
