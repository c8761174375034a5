import { expect } from '@open-wc/testing';
// This imports the source first, and so tests its elements, since only the source lets a test take messages back.
import { added } from '../../src/i18n/catalog.js';
import { addMessages } from '../../src/index.js';
import {
  all,
  announced,
  boxLabel,
  gameIn,
  openMenu,
  openSettings,
  part,
  partText,
  settled,
  shownIn,
  textOf,
} from './support.js';

describe('addMessages', () => {
  afterEach(() => added.clear());

  it('replaces a message of a language that has yet to load, and leaves the rest', async () => {
    addMessages('nl', { roll: 'Werpen' });
    const game = await gameIn('nl-BE');
    expect([partText(game, 'roll-button'), partText(game, 'undo-button')]).to.eql(['Werpen', 'Herstel']);
    expect(partText(await gameIn('en'), 'roll-button')).to.equal('Roll');
  });

  it('adds a language to a game on show, with English for what it lacks', async () => {
    const game = await gameIn('it', '', 'en');
    addMessages('it', { language: 'Italiano', roll: 'Lancia' });
    addMessages('it', { 'box:Large Straight': 'Scala grande' });
    await shownIn(game, 'it');
    expect(partText(game, 'roll-button')).to.equal('Lancia');
    expect(boxLabel(game, 'large-straight')).to.equal('Scala grande');
    expect(partText(game, 'undo-button')).to.equal('Undo');
    await openSettings(game);
    expect(all(game, 'option').map(textOf)).to.include('Italiano');
  });

  it('picks plural forms by the rules of the language, and falls back on "other"', async () => {
    addMessages('pl', { rollsLeft: { one: 'one {count}', few: 'few {count}', other: 'other {count}' } });
    const game = await gameIn('pl');
    for (const expected of ['few 2', 'one 1', 'other 0']) {
      game.engine.roll();
      await settled(game);
      expect(partText(game, 'status')).to.include(expected);
    }
  });

  it('adds a language that runs right to left', async () => {
    addMessages('he', { direction: 'rtl' });
    expect(getComputedStyle(part(await gameIn('he'), 'base')).direction).to.equal('rtl');
  });

  it('ranks a region over its language, that over "*", and that over the built-in text', async () => {
    addMessages('de-CH', { roll: 'region' });
    addMessages('de', { roll: 'language', undo: 'language' });
    addMessages('*', { roll: 'all', undo: 'all', hint: 'all' });
    const buttons = (game) => ['roll', 'undo', 'hint'].map((name) => partText(game, `${name}-button`));
    expect(buttons(await gameIn('de-CH'))).to.eql(['region', 'language', 'all']);
    expect(buttons(await gameIn('de'))).to.eql(['language', 'language', 'all']);
    expect(buttons(await gameIn('fi', '', 'en'))).to.eql(['all', 'all', 'all']);
  });

  for (const [lang, name] of Object.entries({ en: 'Yahtzee', de: 'Yahtzee', ja: 'ヤッツィー', ar: 'ياتزي' })) {
    it(`renames the game in ${lang}`, async () => {
      const game = await gameIn(lang, 'rules="official"');
      const everything = () =>
        all(game, '*:not(style)')
          .map((element) => `${element.textContent} ${element.getAttribute('aria-label')}`)
          .join();
      expect(everything()).to.include(name);

      addMessages('*', { game: 'Fivefold' });
      game.engine.enter([4, 4, 4, 4, 4]);
      await settled(game);
      expect(partText(game, 'heading')).to.match(/^Fivefold[!！]$/);
      expect(boxLabel(game, 'yahtzee')).to.equal('Fivefold');
      expect(announced(game)).to.include('Fivefold');
      expect(everything()).not.to.include(name);
    });
  }

  it('translates the label of a house box', async () => {
    const game = await gameIn('de');
    const box = { id: 'bin', label: 'Odds and Ends', section: 'lower', pattern: { type: 'any' }, score: 'all' };
    game.rules = { extends: 'simple', categories: ['sixes', box] };
    await settled(game);
    expect([boxLabel(game, 'sixes'), boxLabel(game, 'bin')]).to.eql(['Sechser', 'Odds and Ends']);
    addMessages('de', { 'box:Odds and Ends': 'Allerlei' });
    await settled(game);
    expect(boxLabel(game, 'bin')).to.equal('Allerlei');
  });

  for (const bad of [7, null, undefined, ['Hint'], { one: 'Hint' }, { other: 7 }]) {
    it(`refuses ${JSON.stringify(bad)} as a message, and takes nothing from that call`, async () => {
      expect(() => addMessages('en', { roll: 'Throw', hint: bad })).to.throw(TypeError, /hint/);
      expect(partText(await gameIn('en'), 'roll-button')).to.equal('Roll');
    });
  }

  it('refuses a missing tag or table', () => {
    expect(() => addMessages({ roll: 'Throw' })).to.throw(TypeError);
    expect(() => addMessages(undefined, { roll: 'Throw' })).to.throw(TypeError);
    expect(() => addMessages('en', null)).to.throw(TypeError);
  });

  it('leaves an unknown placeholder as it is, and a name that holds its own', async () => {
    addMessages('en', { roll: 'Roll {nothing}', game: 'My {game}' });
    const game = await gameIn('en');
    expect([partText(game, 'roll-button'), partText(game, 'heading')]).to.eql(['Roll {nothing}', 'My {game}!']);
  });

  it('shows markup as text', async () => {
    const markup = '<mark>A &amp; B</mark>';
    addMessages('*', { game: markup, roll: markup, rolled: markup, settings: markup, 'box:Chance': markup });
    const game = await gameIn('en');
    game.engine.roll();
    await settled(game);
    await openMenu(game);
    const texts = ['heading', 'roll-button', 'panel'].map((name) => partText(game, name));
    for (const text of [...texts, boxLabel(game, 'chance'), announced(game)]) expect(text).to.include(markup);
    expect(all(game, 'mark')).to.have.length(0);
  });
});
