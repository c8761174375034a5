import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { hint, marked } from './coach-support.js';
import { listen, stored } from './flows.js';
import {
  byText,
  click,
  deep,
  drawn,
  focused,
  holds,
  isOff,
  loaded,
  mount,
  openMenu,
  part,
  parts,
  pick,
  playTurns,
  press,
  text,
  until,
} from './support.js';

const RULES = { extends: 'simple', rolls: 2, upperBonus: null, categories: ['sixes', 'yahtzee', 'chance'] };
const KEY = { 'storage-key': 'game' };

const panel = (game) => part(game, 'panel');
const inPanel = (game, label) => byText(panel(game), label);
const box = (game, id) => part(panel(game), 'category', id);
const verdict = (game) => text(panel(game).querySelector('.verdict'));
const position = (game) => [...panel(game).querySelector('.position').children].map(text).join(', ');
const mistakes = (game) => deep(panel(game), 'li');
const pastGames = (game) => deep(game, '.past-game');

async function expectAccessible(game) {
  await import('axe-core/axe.min.js');
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations, passes } = await window.axe.run(game, { runOnly });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`).join()).to.equal('');
  expect(passes).to.not.be.empty;
}

/** Takes 0 in Sixes for 1 2 3 4 5, and then gives up on four sixes: in Yahtzee, with a roll left. */
async function playBadly(game) {
  const engine = (game.engine = loaded(['12345', '66166', '66666'], { rules: RULES }));
  engine.roll();
  engine.roll();
  engine.score('sixes');
  await playTurns(game);
}

async function openReview(game) {
  await until(() => part(game, 'review-button'));
  await click(part(game, 'review-button'));
  await until(() => part(game, 'retry-button'));
  await drawn(game);
}

async function reviewed(attributes = KEY) {
  const game = await mount(attributes);
  await playBadly(game);
  await openReview(game);
  return game;
}

/** Sets up the mistake of round 2, where only Yahtzee and Chance are open. */
async function retried() {
  const game = await reviewed();
  await click(
    part(
      mistakes(game).find((item) => text(item).startsWith('Round 2')),
      'retry-button',
    ),
  );
  return game;
}

async function openStatistics(game) {
  await openMenu(game, 'Statistics');
  await until(() => byText(game, 'Rules', 'select'));
}

describe('the review', () => {
  it('shows each mistake with the card as it stood, and folds the better move away', async () => {
    const game = await reviewed();
    const mistake = mistakes(game).find((item) => text(item).startsWith('Round 2'));
    expect(deep(mistake, 'tr').map(text)).to.eql(['Sixes 0', 'Yahtzee open', 'Chance open']);
    expect(mistake.innerText)
      .to.include('1 roll left')
      .and.include('Played: Write 0 in Yahtzee')
      .and.not.include('Better');
    await click(mistake.querySelector('summary'));
    expect(mistake.innerText).to.match(/Better: Hold 6\s6\s6\s6 and roll/);
    await expectAccessible(game);
  });
});

describe('Try again', () => {
  it('rates each choice, and shows the best only when asked', async () => {
    const game = await retried();
    expect(position(game)).to.equal('Mistake 1 of 3, Round 2, 1 roll left');
    expect(deep(panel(game), 'yahtzee-die').map(({ value }) => value)).to.eql([6, 6, 1, 6, 6]);
    expect([isOff(box(game, 'sixes')), isOff(inPanel(game, 'Show best'))]).to.eql([true, true]);

    // With one turn left, Chance averages 21.25 and Yahtzee 0.63. So four sixes and a roll are worth 34.9 in all.
    await click(box(game, 'yahtzee'));
    expect(verdict(game)).to.match(/^Write 0 in Yahtzee\. The same as in the game\. It loses 13\.7 on average\./);
    await click(box(game, 'chance'));
    expect(verdict(game)).to.match(/^Write 25 in Chance\. Better than in the game\. It loses 9\.3 on average\./);
    expect([verdict(game).includes('Hold'), marked(panel(game))]).to.eql([false, []]);

    await click(inPanel(game, 'Show best'));
    expect(verdict(game)).to.equal('Best: Hold 6 6 6 6 and roll. The aim is 50 in Yahtzee (17% likely).');
    expect(marked(panel(game))).to.eql([0, 1, 3, 4]);
    await expectAccessible(game);
  });

  it('is played by keys, and tells a screen reader all', async () => {
    const game = await reviewed();
    const said = listen(game);
    part(game, 'retry-button').focus();
    await press('Enter');
    await until(() => /Mistake 1 of 3, Round 2, after roll 1, 1 roll left\. Rolled 6, 6, 1, 6, 6\./.test(said()));
    await press('1', '2', '3', '4', '5', 'r');
    await until(() => said().join().includes('All dice are held'));
    await press('3', 'r');
    expect(holds(panel(game))).to.eql([true, true, false, true, true]);
    await until(() => /That is the best move! The aim is 50 in Yahtzee/.test(said()));
    await press('Escape');
    await until(() => focused() === part(game, 'retry-button'));
  });

  it('leads through every mistake, and changes no game, score or statistic', async () => {
    const game = await reviewed();
    const snapshot = () => [stored(), game.engine.toJSON(), game.heard.length];
    const before = snapshot();
    const listed = mistakes(game).map((item) => text(item).slice(0, 7));
    await click(parts(game, 'retry-button')[1]);
    const seen = [];
    for (const label of ['Next', 'Next', 'Done']) {
      seen.push(position(game).split(', ')[1]);
      expect([holds(panel(game)).includes(true), marked(panel(game))]).to.eql([false, []]);
      await click(part(panel(game), 'die'));
      await click(box(game, 'chance'));
      await click(inPanel(game, 'Show best'));
      await click(inPanel(game, label));
    }
    expect(seen).to.eql([...listed.slice(1), listed[0]]);
    expect(parts(game, 'retry-button')).to.have.length(3);
    expect(snapshot()).to.eql(before);
  });

  it('judges the last round against others by the chance to win, as the review does', async () => {
    const game = await mount();
    const rules = { ...RULES, categories: ['chance'] };
    const roller = ({ player, index }) => +['66655', '66644'][player][index];
    game.engine = new YahtzeeEngine({ rules, players: ['Ann', 'Bo'], roller });
    await playTurns(game, 1);
    game.engine.roll();
    game.engine.roll();
    await playTurns(game);
    await until(() => part(game, 'review-button'));
    await click(part(game, 'review-button'));
    await until(() => byText(game, 'Player', 'select'));
    await pick(game, 'Player', 'Bo');
    await click(part(game, 'retry-button'));
    expect(text(panel(game))).to.include('Totals: Ann 28, Bo 0.');
    await press('1', '2', '3', 'r');
    expect(verdict(game)).to.include('That is the best move!').and.include('better chance to win');
  });
});

describe('the latest games', () => {
  it('open from the statistics after a reload, with their cards, reviews and retries', async () => {
    const first = await mount(KEY);
    await playBadly(first);
    await until(() => localStorage.getItem('game:yahtzee-finished'));
    first.engine = loaded(['11122'], { rules: RULES, players: ['Ann', 'Bo'] });
    await playTurns(first);
    first.newGame();
    await playTurns(first, 1);
    first.remove();

    const game = await mount(KEY);
    const inProgress = game.engine.toJSON();
    await openStatistics(game);
    expect(pastGames(game).map(text).join('|')).to.match(/^7 Ann 7 · Bo 7 .* House rules\|30 .* House rules$/);
    await click(pastGames(game)[1]);
    expect(parts(panel(game), 'box').map(text)).to.eql(['0', '0', '30']);
    await expectAccessible(game);
    await click(inPanel(game, 'Review'));
    await until(() => part(game, 'retry-button'));
    expect(text(deep(panel(game), 'dd').at(-1))).to.equal('30');
    await click(part(game, 'retry-button'));
    expect(position(game)).to.include('Round 2');

    await press('Escape', 'Escape', 'Escape');
    await until(() => focused() === pastGames(game)[1]);
    await click(pastGames(game)[0]);
    await pick(game, 'Player', 'Bo');
    await click(inPanel(game, 'Review'));
    await until(() => deep(panel(game), 'dd').length);
    expect([text(deep(panel(game), 'dd').at(-1)), text(deep(game, 'option:checked')[0])]).to.eql(['7', 'Bo']);
    expect(game.engine.toJSON()).to.eql(inProgress);
  });

  it('have their cards but no review where that is hidden, and are cleared for good', async () => {
    const attributes = { ...KEY, hide: 'review' };
    const game = await mount(attributes);
    await playBadly(game);
    await openStatistics(game);
    await click(pastGames(game)[0]);
    expect([parts(panel(game), 'box').length, inPanel(game, 'Review')]).to.eql([3, undefined]);
    await press('Escape');
    await click(inPanel(game, 'Clear statistics'));
    await click(inPanel(game, 'Clear statistics'));
    game.remove();
    const again = await mount(attributes);
    await openStatistics(again);
    expect(pastGames(again)).to.eql([]);
    expect(localStorage.getItem('game:yahtzee-finished')).to.not.include('moves');
  });

  it('go with the player to a key that the page gives late', async () => {
    const game = await mount({ coach: 'off' });
    await playBadly(game);
    game.newGame();
    game.storageKey = 'account';
    await until(() => localStorage.getItem('account:statistics'));
    await openStatistics(game);
    expect(pastGames(game)).to.have.length(1);
  });
});

describe('the reason in a hint', () => {
  async function hintFor(rules, dice) {
    const game = await mount({ coach: 'always' });
    game.engine = loaded([dice], { rules });
    game.engine.roll();
    return hint(game);
  }

  it('speaks of the rolls that a box saves', async () => {
    expect(await hintFor('maxi-yatzy', '522552')).to.match(
      /^Write 21 in Castle\. .* That saves 2 rolls for later\. Rolling again would cost about \d/,
    );
  });

  it('says what a held die is for, if not for the aim', async () => {
    expect(await hintFor('maxi-yatzy', '541346')).to.match(
      /^Hold 5 6 and roll\. .* The aim is 20 or more in Fives \(5% likely\)\. The 6 is for Full House\./,
    );
  });

  it('gives the aim along with a move that is about equal', async () => {
    expect(await hintFor({ ...RULES, categories: ['yahtzee'] }, '22551')).to.match(
      /The aim is 50 in Yahtzee \(under 1% likely\)\. “Hold (2 2|5 5) and roll” is about equal\./,
    );
  });
});
