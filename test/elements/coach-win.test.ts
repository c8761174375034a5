import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { hint, marked } from './coach-support.js';
import { byText, click, deep, drawn, mount, openMenu, part, pick, text, until } from './support.js';

const RULES = { extends: 'simple', rolls: 2, upperBonus: null, categories: ['sixes', 'chance'] };

/**
 * A game in which the player at `seat` has just rolled `dice`, with only Chance open and nothing written. Those before
 * them have finished on the sums of their dice, and those after them have only Sixes to write.
 */
async function lastRound({ before = [], dice, after = [], player = 'Ann', attributes = { coach: 'always' }, width }) {
  const seat = before.length;
  const others = [...before, dice, ...after];
  const engine = new YahtzeeEngine({
    rules: RULES,
    players: others.map((_, index) => (index === seat ? player : { name: `Rival ${index}` })),
    roller: ({ round, player, index }) => (round === 1 && player <= seat ? 1 : +others[player][index]),
  });
  for (let turn = 0; turn < others.length + seat; turn++) {
    engine.roll();
    engine.score(turn > seat ? 'chance' : 'sixes');
  }
  engine.roll();
  const game = await mount(attributes, width);
  game.engine = engine;
  await drawn(game);
  return game;
}

describe('playing to win', () => {
  it('is what the hint does in the last round, with the points needed and the chance', async () => {
    const game = await lastRound({ before: ['66655'], dice: '66644' });
    // Two dice show 11 or 12 in 3 ways of 36, and tie with 10 in 3 more.
    expect(await hint(game)).to.equal(
      'You need 29. Hold 6 6 6 and roll: 13% chance to win. That is your best chance to win. Next best: Hold 4 6 6 6 and roll (8% to win) · Hold 6 6 and roll (3% to win)',
    );
    expect(marked(game)).to.eql([0, 1, 2]);
  });

  const cases = [
    [
      { before: ['66666'], dice: '66665' },
      /^You need 30 to tie\. Hold 6 6 6 6 and roll: 8% chance to win\. A tie is the most/,
    ],
    [{ before: ['66655'], dice: '66655' }, /^Write 28 in Chance: 50% chance to win\. A tie is the most/],
    [
      { dice: '11111', after: ['11112'] },
      /^You need 7 to lead\. Roll all the dice: \d+% chance to win\. .* others still to play\./,
    ],
    [
      { before: ['44455'], dice: '66443' },
      /^Write 23 in Chance\. .*: 23\.0\. That makes sure of the win\..*\(75% to win\)/,
    ],
    [
      { before: ['11111'], dice: '66662' },
      /^Hold 6 6 6 6 and roll\. .*: 27\.5\. That makes sure of the win\..*\(-1\.5\)/,
    ],
  ];
  for (const [position, words] of cases) {
    it(`is put into words for ${JSON.stringify(position)}`, async () =>
      expect(await hint(await lastRound(position))).to.match(words));
  }

  it('goes back to points when the game is won or lost already', async () => {
    for (const [winner, words] of [
      [1, 'The win is certain, so this is for points.'],
      [0, 'The win is out of reach, so this is for points.'],
    ]) {
      const engine = new YahtzeeEngine({
        rules: { ...RULES, categories: ['yahtzee', 'chance'] },
        players: ['Ann', 'Bo'],
        roller: ({ round, player, index }) => (round === 1 && player === winner ? 6 : index + 2),
      });
      for (const box of ['yahtzee', 'yahtzee', 'chance']) {
        engine.roll();
        engine.score(box);
      }
      engine.roll();
      const game = await mount({ coach: 'always' });
      game.engine = engine;
      expect(await hint(game))
        .to.match(/^Hold 4 5 6 and roll\. Expected final score: \d+\.0\./)
        .and.include(words);
    }
  });

  it('leaves the card where it is at 304 px', async () => {
    const game = await lastRound({ dice: '66541', after: ['66655'], attributes: {}, width: 304 });
    game.engine.apply({ type: 'hold', held: [0, 1, 2, 3, 4] });
    await drawn(game);
    const cardTop = () => part(game, 'category').getBoundingClientRect().top - game.getBoundingClientRect().top;
    const before = cardTop();
    await click(part(game, 'hint-button'));
    expect(await hint(game)).to.match(/^You need 29 to lead\. Let go of/);
    expect(cardTop()).to.be.closeTo(before, 0.5);
  });

  it('is what the expert does, but not a weaker computer', async () => {
    for (const [computer, rolls] of [
      ['expert', 2],
      ['medium', 1],
    ]) {
      const { engine } = await lastRound({ before: ['66655'], dice: '66554', player: { computer } });
      await until(() => engine.state.status === 'over');
      const types = engine.toJSON().moves.map(({ type }) => type);
      const turn = types.slice(types.lastIndexOf('score', -2));
      expect(turn.filter((type) => type === 'roll')).to.have.length(rolls);
    }
  }).timeout(30000);

  it('is no mistake in the review, and loses no points in the statistics', async () => {
    const game = await lastRound({ before: ['66655'], dice: '66644', attributes: { 'storage-key': 'game' } });
    const { engine } = game;
    engine.apply({ type: 'hold', held: [0, 1, 2] });
    engine.roll();
    engine.score('chance');
    await drawn(game);
    await click(part(game, 'review-button'));
    await until(() => part(game, 'panel') && deep(part(game, 'panel'), 'dd').length);
    await pick(game, 'Player', 'Ann');
    const [expected, luck, choices, total] = deep(part(game, 'panel'), 'dd').map((figure) => +text(figure));
    expect(expected + luck + choices).to.be.closeTo(total, 1e-9);
    expect(text(part(game, 'review')))
      .to.include('Best moves: 2 of 3')
      .and.include('better chance to win');
    expect(deep(part(game, 'panel'), 'li').map((mistake) => text(mistake).slice(0, 7))).to.eql(['Round 1']);
    const firstRound = text(deep(part(game, 'panel'), 'li')[0].querySelector('bdi'));
    expect(choices).to.equal(+firstRound);

    await click(byText(game, 'Close'));
    await openMenu(game, 'Statistics');
    await until(() => deep(part(game, 'panel'), 'dt').some((name) => text(name) === 'Points lost per game'));
    await pick(game, 'Player', 'Ann');
    expect(+text(deep(part(game, 'panel'), 'dd').at(-1))).to.equal(-firstRound);
  });
});
