import { expect } from '@open-wc/testing';
import { addMessages } from '../../src/index.js';
import { solve } from '../../src/solver/index.js';
import { makeMove } from '../solver/support.js';
import { hint, marked } from './coach-support.js';
import {
  click,
  deep,
  drawn,
  faces,
  heard,
  holds,
  isOff,
  loaded,
  mount,
  mountLoaded,
  openMenu,
  part,
  parts,
  pick,
  playTurns,
  roll,
  spoken,
  text,
  until,
} from './support.js';

const UNSOLVABLE = '{"extends":"simple","dice":10,"sides":20,"categories":["sixes","full-house","yahtzee","chance"]}';

/** Does what the hint says, knowing only its words and what the dice and the card show. */
async function follow(game, words) {
  const [, letGo = '', hold, points, box] = words.match(
    /^(?:Let go of (?:one )?([\d ]+)\. )?(?:Hold (?:one )?([\d ]+) and roll|Roll all the dice|Write (\d+) in (.+?))\. Expected/,
  );
  if (box) {
    const { id } = game.engine.rules.categories.find(({ label }) => label === box);
    await click(part(game, 'category', id));
    return expect(game.engine.state.cards[0].boxes[id]).to.equal(+points);
  }
  const toggle = (face, held) =>
    click(parts(game, 'die').findLast((_, index) => faces(game)[index] === +face && holds(game)[index] === held));
  for (const face of letGo.match(/\d/g) ?? []) await toggle(face, true);
  const wanted = hold?.match(/\d/g) ?? [];
  for (const face of new Set(wanted)) {
    const alreadyHeld = faces(game).filter((shown, index) => shown === +face && holds(game)[index]).length;
    for (let count = alreadyHeld; count < wanted.filter((other) => other === face).length; count++)
      await toggle(face, false);
  }
  await roll(game);
}

/** A game whose first turn has used all its rolls, and shows these dice. */
async function lastRoll(dice, categories, attributes = {}, width?) {
  const game = await mount(attributes, width);
  game.engine = loaded([dice], { rules: { extends: 'simple', categories } });
  for (let count = 0; count < 3; count++) game.engine.roll();
  await drawn(game);
  return game;
}

describe('the coach', () => {
  it('marks the dice to keep, says so with the next best, makes no move, and marks the game', async () => {
    const game = await mountLoaded(['61166'], { rules: 'free-joker' });
    expect(isOff(part(game, 'hint-button'))).to.be.true;
    await roll(game);
    const { state } = game.engine;
    await click(part(game, 'hint-button'));
    expect(await hint(game)).to.match(
      /^Hold 6 6 6 and roll\. Expected final score: 265\.1\. The aim is 50 in Yahtzee \(9% likely\)\. Next best: Hold .+ \(-\d+\.\d\) · .+ \(-\d+\.\d\)$/,
    );
    expect(marked(game)).to.eql([0, 3, 4]);
    expect(spoken(game)).to.include(await hint(game));
    expect(game.engine.state).to.equal(state);
    expect(text(part(game, 'status'))).to.include('Assisted');
    expect(game.engine.toJSON().assisted).to.be.true;

    await click(part(game, 'die'));
    expect(marked(game), 'the hint stays while dice are held').to.eql([0, 3, 4]);
    await roll(game);
    expect([parts(game, 'hint'), marked(game)]).to.eql([[], []]);
  });

  it('marks the box to write at each decision with coach="always"', async () => {
    const game = await mountLoaded(['23456', '55555'], {}, { coach: ' Always' });
    await roll(game);
    expect([await hint(game), marked(game)].join()).to.match(/^Write 40 in Large Straight\..*,large-straight$/);
    await click(part(game, 'category', 'large-straight'));
    expect([await hint(game), marked(game)].join()).to.match(/^Write 50 in Yahtzee\..*,yahtzee$/);
  });

  for (const keepHolds of [false, true]) {
    it(`can be followed word for word to a perfect review, ${keepHolds ? 'with' : 'without'} keep-holds`, async () => {
      const game = await mount({ rules: 'official', seed: 5, coach: 'always', 'keep-holds': keepHolds ? '' : null });
      const hints = [];
      await roll(game);
      while (game.engine.state.status !== 'over') {
        hints.push(await hint(game));
        await follow(game, hints.at(-1));
      }
      expect(hints.some((words) => words.startsWith('Let go of'))).to.equal(keepHolds);
      expect(hints.join()).to.not.match(/-0\.0|[ (]0%|[{}]|NaN|undefined/);
      await click(part(game, 'review-button'));
      await until(() => deep(part(game, 'review') ?? game, 'dd').length && part(game, 'review'));
      expect(text(part(game, 'review')))
        .to.include(`Best moves: ${hints.length} of ${hints.length} (100%)`)
        .and.include('Every move was the best one.');
    }).timeout(240000);
  }

  it('says which held dice to let go of, and marks them until they are free', async () => {
    const game = await mountLoaded(
      ['66612'],
      { rules: { extends: 'simple', categories: ['yahtzee'] } },
      { coach: 'always' },
    );
    const toRelease = () => parts(game, 'hint-release').map(({ parentNode }) => parts(game, 'die').indexOf(parentNode));
    await roll(game);
    for (const index of [3, 4]) await click(parts(game, 'die')[index]);
    expect([await hint(game), toRelease()].join()).to.match(/^Let go of 1 2\. Hold 6 6 6 and roll\..*,3,4$/);
    await click(parts(game, 'die')[3]);
    expect([await hint(game), toRelease()].join()).to.match(/^Let go of one 2\. Hold 6 6 6 and roll\..*\),4$/);
    await click(parts(game, 'die')[4]);
    expect([await hint(game), toRelease()].join()).to.match(/^Hold 6 6 6 and roll\..*\),$/);
  });

  it('calls a lone die one die, and a tie about equal', async () => {
    const game = await mountLoaded(
      ['12346'],
      { rules: { extends: 'simple', categories: ['yahtzee'] } },
      { coach: 'always' },
    );
    await roll(game);
    expect(await hint(game)).to.match(
      /^Hold one \d and roll\. .* “Hold one \d and roll” is about equal\..*\(about equal\)$/,
    );
  });

  it('says that a zero is a zero, and what it saves', async () => {
    const game = await lastRoll('12456', ['yahtzee', 'chance'], { coach: 'always' });
    // A turn is worth 23.33 in Chance and 2.30 in Yahtzee, and these dice add up to 18.
    expect(await hint(game)).to.include(
      'Write 0 in Yahtzee. Expected final score: 23.3. Saving Chance for later beats 18 there now, by 3.0 on average.',
    );
  });

  it("uses a site's own words for taking a box", async () => {
    addMessages('en-NZ', { moveScore: 'Go for {box}' });
    const game = await lastRoll('12456', ['yahtzee', 'chance'], { coach: 'always', lang: 'en-NZ' });
    expect(await hint(game)).to.match(/^Go for Yahtzee\. /);
  });

  it('leaves the card where it is at 304 px, through a whole game, and shows no next best moves there', async () => {
    const game = await mount({ rules: 'simple', seed: 2, 'keep-holds': '' }, 304);
    const strategy = await solve('simple');
    const cardTop = () =>
      part(game, 'category').getBoundingClientRect().top - part(game, 'message').getBoundingClientRect().top;
    await roll(game);
    while (game.engine.state.status !== 'over') {
      const { engine } = game;
      if (!engine.state.dice[0]) engine.roll();
      // With every die held, the hint for a keep is at its longest.
      if (engine.state.rollsLeft) engine.apply({ type: 'hold', held: [0, 1, 2, 3, 4] });
      await drawn(game);
      const before = cardTop();
      part(game, 'hint-button').click();
      const words = await hint(game);
      expect(cardTop(), words).to.be.closeTo(before, 0.5);
      expect(part(game, 'hint').querySelector('.others')?.offsetHeight ?? 0).to.be.at.most(1);
      makeMove(engine, strategy.rank(engine.state)[0]);
    }
  }).timeout(120000);

  it('remembers a hint over a reload, and keeps the game off the high scores', async () => {
    const game = await mount({ 'storage-key': 'game' });
    await roll(game);
    await click(part(game, 'hint-button'));
    await hint(game);
    game.remove();
    const again = await mount({ 'storage-key': 'game' });
    await playTurns(again);
    await openMenu(again, 'Statistics');
    await until(() => deep(part(again, 'panel'), 'dd').length);
    expect(deep(part(again, 'panel'), 'li').map(text)).to.be.empty;
  });

  it('has no hint and no review with coach="off"', async () => {
    const game = await mount({ coach: 'off' });
    expect(parts(game, 'hint-button')).to.be.empty;
    await playTurns(game);
    expect(parts(game, 'review-button')).to.be.empty;
  });

  it("says that it has none under rules that can't be solved, at no cost", async () => {
    const game = await mount({ rules: UNSOLVABLE });
    await roll(game);
    await click(part(game, 'hint-button'));
    expect(await hint(game)).to.equal('There is no hint for this game. The coach can’t work out these rules.');
    expect(text(part(game, 'status'))).to.not.include('Assisted');
    await playTurns(game);
    await click(part(game, 'review-button'));
    await until(() => part(game, 'review')?.textContent.includes('no review'));
    expect(heard(game, 'error')).to.be.empty;
  });

  it("reviews each player's game, with figures that add up", async () => {
    const game = await mount({ rules: 'yacht', players: 'Ann, Bo', seed: 8 });
    await playTurns(game);
    const reviews = (await solve('yacht')).review(game.engine);
    await click(part(game, 'review-button'));
    await until(() => part(game, 'panel') && deep(part(game, 'panel'), 'dd').length);
    for (const [seat, { name, total }] of game.engine.state.cards.entries()) {
      await pick(game, 'Player', name);
      const { lost, decisions } = reviews[seat];
      const [expected, luck, choices, final] = deep(part(game, 'panel'), 'dd').map((figure) => +text(figure));
      expect([expected, choices, final]).to.eql([167, -lost.toFixed(1), total]);
      expect(expected + luck + choices).to.be.closeTo(total, 1e-9);
      const costliest = decisions.reduce((a, b) => (b.lost > a.lost ? b : a));
      const [first] = deep(part(game, 'panel'), 'li');
      expect(text(first)).to.match(
        new RegExp(
          `^Round ${costliest.round}, after roll 1 .+ Played: Write \\d+ in .+ Better: .+ (likely\\)|average)\\.$`,
        ),
      );
      const picture = first.querySelector('[role=img]');
      expect(picture.getAttribute('aria-label')).to.include(costliest.dice.join(', '));
      expect(deep(picture, 'svg').map((die) => die.querySelectorAll('circle').length)).to.eql(costliest.dice);
      expect(text(part(game, 'review'))).to.match(/Best moves: \d+ of 12/);
      expect(deep(game, '[role=img]')[0].getAttribute('aria-label')).to.match(new RegExp(`: 167, .*, ${total}$`));
    }
    game.newGame();
    await drawn(game);
    expect(parts(game, 'review')).to.be.empty;
  });
});
