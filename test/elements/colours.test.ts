import { expect, fixture } from '@open-wc/testing';
import { deep, drawn, mount, part, parts, playTurns, until } from './support.js';

const THEMES = ['notebook', 'arcade', 'salon', 'pop'];
const OWN_COLOURS = {
  "a site's plain colours": '--yahtzee-background: #1a1530; --yahtzee-color: #ece8ff; --yahtzee-accent: #e4002b;',
  "a site's light-dark() colours": `--yahtzee-background: light-dark(#f4f1ff, #1a1530);
    --yahtzee-color: light-dark(#221a44, #ece8ff); --yahtzee-accent: light-dark(#5a35d6, #b9a5ff);`,
};

/** The style sheet of each look, by its name. */
const looks = { 'the default look': '' };
for (const [name, css] of Object.entries(OWN_COLOURS)) looks[name] = `yahtzee-game { ${css} }`;
for (const name of THEMES) looks[name] = await (await fetch(`/src/themes/${name}.css`)).text();

const style = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

/** The red, green and blue that come of painting these colours over each other. */
function paint(...colours) {
  canvas.clearRect(0, 0, 1, 1);
  for (const colour of colours) {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
  }
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

function luminance(rgb) {
  const [red, green, blue] = rgb.map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(first, second) {
  const [a, b] = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(a / b, b / a);
}

/** The backgrounds behind an element's text, from the page's to its own. */
const backgrounds = (element) =>
  element ? [...backgrounds(element.parentElement ?? element.getRootNode().host), style(element).backgroundColor] : [];

/** Describes each text and each die of a game that has a contrast below 4.5:1. */
function unreadable(game) {
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node.nodeName === '#text' && node.data.trim());
  const texts = deep(game, '*').filter(
    (element) => hasText(element) && element.getBoundingClientRect().height > 1 && !element.closest('[aria-live]'),
  );
  expect(texts.length).to.be.above(20);
  return [...texts, ...parts(game, 'die')].flatMap((element) => {
    const behind = ['#fff', ...backgrounds(element)];
    const ratio = contrast(paint(...behind, style(element).color), paint(...behind));
    return ratio < 4.5 ? [`${element.textContent.trim() || element.part}: ${ratio.toFixed(2)}`] : [];
  });
}

/** A game with written boxes, previews, a held die and a player in turn. */
async function midGame() {
  const game = await mount({ players: 'Ann, Bo', seed: 1, 'running-totals': '' });
  await playTurns(game, 4);
  if (!game.engine.state.dice[0]) game.engine.roll();
  game.engine.hold(0);
  await until(() => part(game, 'player-current') && part(game, 'die-held'));
  await drawn(game);
  return game;
}

/** Gives the page around a game a colour scheme, colours to match, and a style sheet. */
function dress(game, scheme, css) {
  const [background, color] = scheme === 'dark' ? ['#121212', '#fff'] : ['#fff', '#000'];
  Object.assign(game.parentNode.style, { colorScheme: scheme, background, color });
  const sheet = game.parentNode.querySelector('style') ?? game.ownerDocument.createElement('style');
  sheet.textContent = css;
  game.after(sheet);
}

/** Moves a game into a new frame. To its style sheets, the frame's browser seems to lack what `spoil` misspells. */
async function intoFrame(game, spoil = (css) => css) {
  const frame = await fixture('<iframe width="500" height="700"></iframe>');
  await new Promise((resolve) => Object.assign(frame, { onload: resolve, srcdoc: '<!doctype html><body>' }));
  const { prototype } = frame.contentWindow.CSSStyleSheet;
  const { replaceSync } = prototype;
  prototype.replaceSync = function (css) {
    replaceSync.call(this, spoil(css));
  };
  frame.contentDocument.body.append(game);
  await drawn(game);
}

describe('the colours', () => {
  for (const [name, css] of Object.entries(looks)) {
    it(`are readable in ${name}, on a light page and a dark one`, async () => {
      const game = await midGame();
      for (const scheme of ['light', 'dark']) {
        dress(game, scheme, css);
        expect(unreadable(game), scheme).to.eql([]);
      }
    });
  }

  it('are checked in a way that notices a missing tray', async () => {
    const game = await midGame();
    dress(game, 'light', 'yahtzee-game { --yahtzee-tray-background: transparent }');
    expect(unreadable(game)).not.to.be.empty;
  });

  for (const place of ['its own page', 'a frame that adopted it']) {
    it(`give a game in ${place} a tray and a card for the scheme in use`, async () => {
      const game = await midGame();
      if (place !== 'its own page') await intoFrame(game);
      const expected = {
        light: { tray: [11, 68, 61], section: [255, 254, 250] },
        dark: { tray: [17, 68, 59], section: [31, 35, 39] },
      };
      for (const scheme of ['light', 'dark', 'light']) {
        dress(game, scheme, '');
        for (const [name, rgb] of Object.entries(expected[scheme])) {
          paint(style(part(game, name)).backgroundColor).forEach((value, channel) =>
            expect(value, `${scheme} ${name}`).to.be.closeTo(rgb[channel], 3),
          );
        }
      }
    });
  }

  it("follow the scheme in a site's light-dark() dice and pips", async () => {
    const game = await midGame();
    const css = `yahtzee-game {
      --yahtzee-die-background: light-dark(#fee, #300); --yahtzee-pip-color: light-dark(#003, #eef) }`;
    const die = parts(game, 'die')[1];
    const colours = () => [die, part(die, 'pip')].map((element) => style(element).backgroundColor);
    dress(game, 'light', css);
    expect(colours()).to.eql(['rgb(255, 238, 238)', 'rgb(0, 0, 51)']);
    dress(game, 'dark', css);
    expect(colours()).to.eql(['rgb(51, 0, 0)', 'rgb(238, 238, 255)']);
  });

  it('of the tray can be set on its part', async () => {
    const game = await midGame();
    dress(game, 'light', 'yahtzee-game::part(tray) { --yahtzee-tray-background: #fee; --yahtzee-tray-color: #003 }');
    expect(style(part(game, 'tray'))).to.include({ backgroundColor: 'rgb(255, 238, 238)', color: 'rgb(0, 0, 51)' });
  });
});

describe('a browser that lacks', () => {
  const FEATURES = {
    'light-dark()': /light-dark\(/g,
    'relative colours': /\(from /g,
    'color-mix()': /color-mix\(/g,
    'all three': /light-dark\(|\(from |color-mix\(/g,
  };

  for (const [feature, pattern] of Object.entries(FEATURES)) {
    it(`${feature} shows every look in readable colours`, async () => {
      const spoil = (css) => css.replace(pattern, (found) => found.replace('(', '-unknown('));
      const game = await midGame();
      await intoFrame(game, spoil);
      expect(style(part(game, 'tray')).backgroundColor, 'the plain tray').to.equal('rgb(15, 70, 64)');
      for (const [name, css] of Object.entries(looks)) {
        for (const scheme of ['light', 'dark']) {
          dress(game, scheme, spoil(css));
          expect(unreadable(game), `${name}, ${scheme}`).to.eql([]);
        }
      }
    });
  }
});

describe('any accent', () => {
  /** Describes each accent whose roll button has grey or faint text, or whose tray has faint text. */
  async function faultsOf(accents) {
    const game = await mount();
    // Or the browser would work out all their colours anew for each accent, which is nearly all the time that this takes.
    for (const unread of deep(game, 'yahtzee-scorecard, yahtzee-die, yahtzee-mode-buttons')) unread.hidden = true;
    const [button, tray] = [style(part(game, 'roll-button')), style(part(game, 'tray'))];
    return accents.flatMap((accent) => {
      game.style.setProperty('--yahtzee-accent', accent);
      const face = paint(button.backgroundColor);
      const text = paint(button.backgroundColor, button.color);
      const onTray = contrast(paint(tray.color), paint('#fff', tray.backgroundColor));
      const isGood = ['0,0,0', '255,255,255'].includes(`${text}`) && contrast(text, face) >= 4.5 && onTray >= 7;
      return isGood ? [] : [`${accent}: text ${text} on ${face}, tray ${onTray.toFixed(2)}`];
    });
  }

  const steps = (step) => Array.from({ length: 255 / step + 1 }, (_, index) => index * step);

  it('across the colour cube gets black or white text at 4.5:1, and a tray at 7:1', async () => {
    const cube = steps(51).flatMap((r) => steps(17).flatMap((g) => steps(51).map((b) => `rgb(${r} ${g} ${b})`)));
    expect(await faultsOf(['#e4002b', ...cube])).to.eql([]);
  });

  it('on either side of the change from white text to black does too', async () => {
    const edge = steps(17).flatMap((r) =>
      steps(17).flatMap((b) => {
        const g = steps(1).find((g) => contrast([r, g, b], [0, 0, 0]) > contrast([r, g, b], [255, 255, 255]));
        return [`rgb(${r} ${g} ${b})`, `rgb(${r} ${Math.max(0, g - 1)} ${b})`];
      }),
    );
    expect(await faultsOf(edge)).to.eql([]);
  });

  it('in another notation, or outside sRGB, does too', async () => {
    const vivid = [0.5, 0.55, 0.6, 0.65].flatMap((l) => steps(15).map((h) => `oklch(${l} 0.3 ${h * 1.4})`));
    const others = ['gold', 'LinkText', 'light-dark(gold, navy)', 'color-mix(in srgb, light-dark(red, navy), white)'];
    expect(await faultsOf([...vivid, ...others, 'hsl(200 90% 40%)', 'color(display-p3 1 0 0)'])).to.eql([]);
  });

  it('takes the text colour that the page gives it', async () => {
    const game = await mount();
    game.style.setProperty('--yahtzee-on-accent', '#fee');
    expect(style(part(game, 'roll-button')).color).to.equal('rgb(255, 238, 238)');
  });
});
