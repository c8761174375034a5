import { expect } from '@open-wc/testing';
import { hint, marked } from './coach-support.js';
import { byText, click, deep, mount, mountLoaded, openMenu, part, playTurns, roll, text, until } from './support.js';

const SHORT_MAXI = { extends: 'maxi-yatzy', categories: ['sixes', 'three-pairs', 'chance'] };
const SHORT_TRIPLE = { extends: 'triple', categories: ['fours', 'yahtzee'] };

async function openReview(game) {
  await click(part(game, 'review-button'));
  await until(() => part(game, 'panel') && deep(part(game, 'panel'), 'dd').length);
  return deep(part(game, 'panel'), 'dd').map(text);
}

describe('the coach on an estimate', () => {
  it('says "about" in a hint for six dice', async () => {
    const game = await mountLoaded(['661623'], { rules: SHORT_MAXI }, { coach: 'always' });
    await roll(game);
    expect(await hint(game)).to.match(
      /^Hold 6 6 6 and roll\. Expected final score: about \d+\. .* Next best: .+ \(about -\d+\.\d\) · .+ \(about -\d+\.\d\)$/,
    );
    expect(marked(game)).to.eql([0, 1, 3]);
  });

  it('names and marks the column of a box', async () => {
    const game = await mountLoaded(['44444'], { rules: SHORT_TRIPLE }, { coach: 'always' });
    await roll(game);
    expect(await hint(game)).to.match(/^Write 150 in Yahtzee ×3\. Expected final score: about \d+\. .* about \d+\.\d/);
    expect(marked(game)).to.eql(['yahtzee-x3']);
  });

  for (const [name, rules] of Object.entries({ 'saved rolls': SHORT_MAXI, columns: SHORT_TRIPLE })) {
    it(`says "about" in the review, the result and the statistics, with ${name}`, async () => {
      const game = await mount({ rules: JSON.stringify(rules), seed: 3, 'storage-key': 'game' });
      await playTurns(game);
      const figures = await openReview(game);
      expect(figures.join()).to.match(/^about \d+,about [+-]?\d+,about -\d+,\d+$/);
      const [expected, luck, choices, total] = figures.map((figure) => +figure.replace('about', ''));
      expect([expected + luck + choices, total]).to.eql(Array(2).fill(game.engine.state.cards[0].total));
      const [mistake] = deep(part(game, 'panel'), 'li');
      expect(text(mistake)).to.match(/^Round \d, after roll 1 about -\d+\.\d \d+ rolls left .+ Played: /);
      expect(deep(mistake, 'svg')).to.have.length(game.engine.rules.dice);

      await click(byText(game, 'Close'));
      await until(() => text(part(game, 'result')).includes('Luck'));
      expect(text(part(game, 'result'))).to.match(/Best play averages about \d+ Luck [+-]?\d+ Choices -\d+/);
      await openMenu(game, 'Statistics');
      await until(() => deep(part(game, 'panel'), 'dt').some((label) => text(label) === 'Points lost per game'));
      expect(text(deep(part(game, 'panel'), 'dd').at(-1))).to.equal(`about ${-choices}`);
    });
  }

  it('says "about" for the expert’s score in the daily game', async () => {
    const game = await mount({ rules: JSON.stringify(SHORT_MAXI) });
    await click(part(game, 'mode-button', 'daily'));
    await playTurns(game);
    await until(() => text(part(game, 'result')).includes('Expert'));
    expect(text(part(game, 'result'))).to.match(/Expert’s score: about \d+/);
  });

  it('reviews dice with more than six sides', async () => {
    const game = await mountLoaded(['881'], {
      rules: { extends: 'simple', dice: 3, sides: 8, categories: ['chance'] },
    });
    await playTurns(game);
    await openReview(game);
    const dice = deep(deep(part(game, 'panel'), 'li')[0], 'svg');
    expect(dice.map((die) => die.textContent || die.querySelectorAll('circle').length)).to.eql(['8', '8', 1]);
  });
});
