import { expect } from '@open-wc/testing';
import { solve } from '../../src/solver/index.js';
import { fakeTime, slowClick } from './fake-time.js';
import { KEY, listen, SHORT, status } from './flows.js';
import { deep, drawn, mount, part, parts, playTurns, text, until } from './support.js';
import { endAnimations, enter, mountShort, result, share, total } from './table.js';

const LOW = ['11112 sixes', '11112 yahtzee', '11112 chance'];
const MIDDLE = ['66612 sixes', '11112 yahtzee', '12345 chance'];
const HIGH = ['66612 sixes', '11111 yahtzee', '12345 chance'];
const COACHED = { coach: null };

const finish = (game, ...cards) => enter(game, ...[0, 1, 2].flatMap((round) => cards.map((card) => card[round])));
const rows = (game) => parts(game, 'standing').map(text);
const solved = (game) => until(() => deep(game, '[aria-busy=false]').length);
const marksIn = (shared) => shared.split('\n').filter((line) => /^[🟩🟨🔻]+$/u.test(line));

describe('the ending', () => {
  fakeTime();

  describe('standings', () => {
    for (const [players, cards, outcome, expected] of [
      ['', [LOW], 'Game over', ['You 6']],
      [
        ',computer:easy,computer:expert',
        [LOW, MIDDLE, HIGH],
        'Expert bot wins',
        ['3 You 6', '1 Expert bot 83', '2 Easy bot 33'],
      ],
      ['Ann, Bo, Cy', [LOW, HIGH, MIDDLE], 'Bo wins', ['1 Bo 83', '2 Cy 33', '3 Ann 6']],
      ['Ann, Bo, Cy', [HIGH, LOW, HIGH], 'A tie!', ['1 Ann 83', '1 Cy 83', '3 Bo 6']],
    ]) {
      it(`put the reader first and largest, and the rest by place: ${expected.join(', ')}`, async () => {
        const game = await mountShort({ players: players || null, 'no-storage': '' });
        await finish(game, ...cards);
        expect(rows(game)).to.eql(expected);
        expect(result(game).startsWith(outcome), result(game)).to.equal(true);
        const [own, ...others] = parts(game, 'standing').map((row) => deep(row, 'b')[0].offsetHeight);
        for (const height of others) expect(own).to.be.above(height * 1.5);
      });
    }

    it("have figures that add up to each row's total", async () => {
      const game = await mountShort({ ...COACHED, players: 'Ann, Bo, Cy', seed: 'sums', 'no-storage': '' });
      await playTurns(game);
      await solved(game);
      const { expectedScore } = await solve(SHORT);
      expect(rows(game)).to.have.length(3);
      for (const row of rows(game)) {
        const [, score, average, luck, choices, ...rest] = row.match(/[+-]?\d+/g).map(Number);
        expect([average, average + luck + choices, rest]).to.eql([Math.round(expectedScore), score, []]);
        expect(choices).to.be.below(0);
      }
    });

    it('say whose a new best is, also if somebody else has won', async () => {
      const game = await mountShort({ ...KEY, players: 'Ann, Bo' });
      await finish(game, HIGH, LOW);
      game.newGame();
      const said = listen(game);
      await finish(game, HIGH, MIDDLE);
      expect(rows(game)).to.eql(['1 Ann No. 1 of 2 games 83', '2 Bo New best! 33']);
      expect(text(deep(game, 'yahtzee-celebration').at(-1))).to.equal('New best for Bo!');
      expect(said().join()).to.include('New best for Bo!');
    });
  });

  it('cuts nothing at 320 px, has buttons of 44 px, and leaves the card in view under it', async () => {
    const players = 'Wolfeschlegelsteinhausenbergerdorff of Llanfairpwllgwyngyll, Bo';
    const game = await mount({ rules: JSON.stringify(SHORT), players }, 320);
    await finish(game, HIGH, LOW);
    await solved(game);
    endAnimations(game);
    const card = part(game, 'result').getBoundingClientRect();
    for (const element of deep(part(game, 'result'), 'p, bdi, dt, dd, button')) {
      const { left, right } = element.getBoundingClientRect();
      expect([left >= card.left, right <= card.right], text(element)).to.eql([true, true]);
      expect(getComputedStyle(element).overflow, text(element)).to.equal('visible');
    }
    for (const name of ['share-button', 'review-button', 'roll-button'])
      expect(part(game, name).offsetHeight, name).to.be.at.least(44);
    expect(part(game, 'section').getBoundingClientRect().top).to.be.above(card.bottom);
    expect(part(game, 'hint-button')).to.be.undefined;
    expect(status(game)).not.to.match(/Round|wins/);
  });

  it('comes into view when the last box is far down a long card', async () => {
    const game = await mount({ rules: 'maxi-yatzy', coach: 'off', 'manual-roll': '' }, 320);
    game.style.paddingBottom = '100vh';
    await playTurns(game, 19);
    await slowClick(part(game, 'roll-button'));
    const last = part(game, 'category', 'yahtzee');
    last.scrollIntoView({ block: 'center' });
    expect(game.getBoundingClientRect().top).to.be.below(-150);
    await slowClick(last);
    await until(() => part(game, 'result').getBoundingClientRect().top >= 0);
  });

  describe('shared text', () => {
    it('marks each round by its choices, whatever it scored, and names no box or die', async () => {
      const game = await mountShort({ ...COACHED, players: 'Ann', 'share-url': '' });
      await enter(game, '11111 sixes', '11123 yahtzee', '11112 chance');
      await solved(game);
      expect((await share(game)).split('\n')).to.eql([
        'Yahtzee (House rules)',
        'Final score: 6',
        '🔻🟩🟩',
        '2 of 3 rounds well played',
      ]);
    });

    it("has each player's name, total and marks, the winner's first", async () => {
      const game = await mountShort({ ...COACHED, players: ', computer:easy', 'share-url': '' });
      await finish(
        game,
        ['11111 sixes', '11123 yahtzee', '11112 chance'],
        ['11111 yahtzee', '66666 sixes', '12345 chance'],
      );
      await solved(game);
      expect((await share(game)).split('\n').slice(1)).to.eql([
        'Easy bot wins with 95',
        'Easy bot: 95',
        '🟩🟩🟩',
        'Player 1: 6',
        '🔻🟩🟩',
      ]);
    });

    it("has the streak for today's game, and none for practice", async () => {
      const game = await mountShort({ ...KEY, players: 'Ann', seed: 'daily' });
      await playTurns(game);
      expect(await share(game))
        .to.include('🔥 Streak 1')
        .and.include(`Final score: ${total(game)}`);
      game.newGame();
      await playTurns(game);
      expect(await share(game))
        .to.include('(Practice)')
        .and.not.include('Streak');
    });

    it('breaks a long card into even rows', async () => {
      const categories = Array.from({ length: 16 }, (_, index) => ({
        id: `box-${index}`,
        label: `Box ${index}`,
        section: 'lower',
        pattern: { type: 'any' },
        score: 'all',
      }));
      const game = await mount({ players: 'Ann', rules: JSON.stringify({ extends: 'simple', rolls: 1, categories }) });
      await playTurns(game);
      await solved(game);
      await drawn(game);
      expect(marksIn(await share(game))).to.eql(['🟩'.repeat(8), '🟩'.repeat(8)]);
    });
  });
});
