import { expect, fixture } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { deep, drawn, holds, mount, part, parts, roll, text, until } from './support.js';

/** A colour as OKLCH lightness, chroma and hue. */
function oklchOf(element) {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.color = `oklch(from ${getComputedStyle(element).backgroundColor} l c h)`;
  const [, lightness, chroma, hue] = /\((\S+) (\S+) ([\d.]+)/.exec(getComputedStyle(probe).color).map(Number);
  probe.remove();
  return { lightness, chroma, hue };
}

describe('a die by itself', () => {
  it('tumbles through faces while it is rolling, and then rests on its value', async () => {
    const die = await fixture('<yahtzee-die value="5" rolling></yahtzee-die>');
    const seen = new Set();
    await until(() => seen.add(parts(die, 'pip').length).size > 2);
    expect(die.shadowRoot.getAnimations()).to.have.length(1);
    expect([die.value, part(die, 'die').ariaLabel]).to.eql([5, 'Die: rolling']);

    die.rolling = false;
    await drawn(die);
    expect([parts(die, 'pip').length, die.shadowRoot.getAnimations().length]).to.eql([5, 0]);
  });
});

describe('a tap on a tumbling die', () => {
  it('is answered, and holds nothing', async () => {
    const game = await mount({ 'roll-duration': 60000 });
    await roll(game);
    const { x, y, width, height } = deep(game, 'yahtzee-die')[1].getBoundingClientRect();
    await sendMouse({ type: 'click', position: [Math.round(x + width / 2), Math.round(y + height / 2)] });
    await drawn(game);
    expect(text(part(game, 'message'))).to.include('Wait for the dice to settle.');
    expect(holds(game)).not.to.include(true);
  });
});

describe("a page's font", () => {
  async function fontsWith(around, own) {
    const game = await mount({ style: own });
    game.parentElement.style.cssText += `font-family: cursive; ${around}`;
    return [
      ...new Set(['status', 'category', 'die', 'solo'].map((name) => getComputedStyle(part(game, name)).fontFamily)),
    ];
  }

  it('is taken with "inherit", and not otherwise', async () => {
    expect(await fontsWith('', '--yahtzee-font-family: inherit')).to.eql(['cursive']);
    expect(await fontsWith('', '')).to.eql(['ui-rounded, system-ui, sans-serif']);
    expect(await fontsWith('--yahtzee-font-family: monospace', '')).to.eql(['monospace']);
    expect(await fontsWith('--yahtzee-font-family: monospace', '--yahtzee-font-family: serif')).to.eql(['serif']);
  });
});

describe('an accent', () => {
  async function coloursWith(style) {
    const game = await mount({ style });
    game.engine.roll();
    game.engine.hold(0);
    await drawn(game);
    return {
      accent: oklchOf(part(game, 'roll-button')),
      tray: oklchOf(part(game, 'tray')),
      held: oklchOf(part(game, 'die-held')),
    };
  }

  it('of coral gives a tray near charcoal, and held dice in a light coral', async () => {
    const { accent, tray, held } = await coloursWith('--yahtzee-accent: coral');
    expect(tray.chroma).to.be.below(0.025);
    expect(held.hue).to.be.closeTo(accent.hue, 12);
    expect(held.lightness).to.be.above(0.78);
  });

  it('that is not set leaves held dice gold', async () => {
    expect((await coloursWith('')).held.hue).to.be.closeTo(85, 5);
  });
});
