import { expect, fixture } from '@open-wc/testing';
import { all, announced, boxLabel, gameIn, gameTag, LANGUAGES, openSettings } from './support.js';
import { part, partText, press, settled, shownIn, textOf, until } from './support.js';

/** The roll button, the large straight, and what is said on a first roll and on writing 1 point. */
const SAMPLES = {
  de: ['Würfeln', 'Große Straße', 'Noch 2 Würfe', 'Einser: 1 Punkt.'],
  fr: ['Lancer', 'Grande suite', 'Reste 2 lancers', 'As : 1 point.'],
  es: ['Tirar', 'Escalera larga', 'Quedan 2 tiradas', 'Ases: 1 punto.'],
  nl: ['Gooien', 'Grote straat', 'Nog 2 worpen', 'Enen: 1 punt.'],
  sv: ['Slå', 'Stor stege', '2 slag kvar', 'Ettor: 1 poäng.'],
  pt: ['Lançar', 'Seq. maior', 'Restam 2 lances', 'Ases: 1 ponto.'],
  ja: ['振る', 'Lストレート', '残り2回', '1の目：1点。'],
  ar: ['رمي', 'تسلسل كبير', 'بقيت رميتان', 'الآحاد: نقطة واحدة.'],
};

const fetched = [];
new PerformanceObserver((list) => {
  fetched.push(...list.getEntries().flatMap(({ name }) => /\/(?:languages|built)\/(\w\w)[.-]/.exec(name)?.[1] ?? []));
}).observe({ type: 'resource', buffered: true });

// These come first, while no language has been loaded.
describe('a built-in language', () => {
  for (const lang of LANGUAGES) {
    it(`${lang} loads on demand, and shows and announces the game`, async () => {
      const [roll, box, rolled, scored] = SAMPLES[lang];
      const game = await gameIn('en', 'manual-roll');
      expect(fetched).not.to.include(lang);

      game.lang = lang;
      await shownIn(game, lang);
      await until(() => fetched.includes(lang), 'no request was seen');
      expect(partText(game, 'roll-button')).to.equal(roll);
      expect(boxLabel(game, 'large-straight')).to.equal(box);

      await press(game, part(game, 'roll-button'));
      await until(() => announced(game).includes(rolled), 'the roll was not announced');
      game.engine.enter([1, 2, 2, 4, 6]);
      await settled(game);
      await press(game, all(game, 'button[data-category="ones"]')[0]);
      expect(announced(game)).to.include(scored);
      expect(announced(game)).not.to.match(/Rolled|left|turn\b|Round|[{}]/);
    });
  }
});

describe('the lang attribute', () => {
  for (const tag of ['de-AT', 'DE', 'de_CH', 'de-Latn-DE-1996', 'de-']) {
    it(`finds German for "${tag}"`, async () => {
      const game = await gameIn(tag, '', tag.replace('_', '-'));
      expect(partText(game, 'roll-button')).to.equal('Würfeln');
      expect(partText(game, 'status')).to.include('Noch 3 Würfe');
    });
  }

  for (const tag of ['fi', 'he', 'den', '', '-', 'not a tag!', '__proto__', 'constructor', '../en']) {
    it(`gives English, left to right, for "${tag}"`, async () => {
      const game = await gameIn('ar');
      game.lang = tag;
      await shownIn(game, 'en');
      expect(partText(game, 'roll-button')).to.equal('Roll');
      expect(partText(game, 'status')).to.include('3 rolls left');
      expect(getComputedStyle(part(game, 'base')).direction).to.equal('ltr');
    });
  }

  it('belongs to each game', async () => {
    const [french, swedish] = [await gameIn('fr'), await gameIn('sv')];
    expect([french, swedish].map((game) => boxLabel(game, 'full-house'))).to.eql(['Full', 'Kåk']);
    french.lang = 'nl';
    await shownIn(french, 'nl');
    expect([french, swedish].map((game) => partText(game, 'roll-button'))).to.eql(['Gooien', 'Slå']);
  });

  it('comes from the nearest ancestor across a shadow root, and is followed as it changes', async () => {
    const outer = await fixture('<div lang="es"><div></div></div>');
    const host = outer.firstElementChild;
    host.attachShadow({ mode: 'open' }).innerHTML = `<div>${gameTag()}</div>`;
    const game = host.shadowRoot.querySelector('yahtzee-game');

    for (const [change, lang] of [
      [() => {}, 'es'],
      [() => (outer.lang = 'pt'), 'pt'],
      [() => (game.parentElement.lang = 'ja'), 'ja'],
      [() => game.parentElement.removeAttribute('lang'), 'pt'],
    ]) {
      change();
      await shownIn(game, lang);
      expect([partText(game, 'roll-button'), boxLabel(game, 'large-straight')]).to.eql(SAMPLES[lang].slice(0, 2));
    }
  });

  it('changes in the middle of a game without touching it', async () => {
    const game = await gameIn('en');
    game.engine.enter([6, 6, 6, 2, 2]);
    await settled(game);
    await press(game, all(game, 'button[data-category="sixes"]')[0]);
    const before = game.engine.state;
    game.lang = 'de';
    await shownIn(game, 'de');
    expect(game.engine.state).to.eql(before);
    expect(partText(game, 'message')).to.include('Sechser: 18 Punkte.');
  });

  it('gives way to the language chosen in the menu, where each has its own name', async () => {
    const game = await gameIn('de');
    await openSettings(game, 'Einstellungen');
    const [select] = all(game, 'select');
    for (const lang of LANGUAGES) {
      const { messages } = await import(`../../src/i18n/languages/${lang}.ts`);
      expect([...select.options].map(textOf)).to.include(messages.language);
    }
    select.selectedIndex = [...select.options].map(textOf).indexOf('Svenska');
    select.dispatchEvent(new Event('change', { bubbles: true }));
    await shownIn(game, 'sv');
    expect(boxLabel(game, 'full-house')).to.equal('Kåk');
  });
});

describe('direction', () => {
  const runsLeftward = (elements) => elements[0].getBoundingClientRect().x > elements[1].getBoundingClientRect().x;

  for (const [lang, dir, leftward] of [
    ['ar', 'ltr', true],
    ['de', 'rtl', false],
  ]) {
    it(`${lang} runs ${leftward ? 'right to left' : 'left to right'} under dir="${dir}"`, async () => {
      const game = await gameIn(lang, `dir="${dir}"`);
      expect(runsLeftward(all(game, 'yahtzee-die')), 'dice').to.equal(leftward);
      expect(runsLeftward(all(game, '[part~="section"]')), 'sections').to.equal(leftward);
      expect(runsLeftward(all(game, '[data-category="ones"]')), 'a button and its box').to.equal(leftward);
    });
  }

  it('keeps a Latin name from reordering an Arabic sentence', async () => {
    const game = await gameIn('ar', 'players="Ann!, Bo"');
    expect(partText(game, 'status')).to.include('دور \u2068Ann!\u2069');
  });
});
