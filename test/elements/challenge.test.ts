import { expect } from '@open-wc/testing';
import { fakeTime, slowClick } from './fake-time.js';
import { highScores, KEY, openDaily, resume, status } from './flows.js';
import { byText, catchConsole, deep, drawn, faces, focused, heard, part, playTurns, roll } from './support.js';
import {
  chooseMode,
  enter,
  fixtureJSON,
  hearOfOtherTab,
  mountShort,
  notices,
  result,
  save,
  share,
  standIns,
  total,
} from './table.js';

const HOME = location.href;
const parameter = (address = location.href) => new URL(address).searchParams.get('yahtzee');
const linkIn = (sharedText) => /https?:\S+$/.exec(sharedText)?.[0];
const visit = (value) => history.replaceState(null, '', `${HOME}&yahtzee=${value}#play`);

/** Ann's finished game in another browser, and the parameter of the link that she shares. */
async function sent(attributes = {}) {
  const game = await mountShort({ players: 'Ann', seed: 'sent', ...attributes });
  await playTurns(game);
  const link = parameter(linkIn(await share(game)));
  game.remove();
  return { link, moves: save(game).moves, score: total(game) };
}

/** Loads the page anew, at this link if there is one. */
async function load(before, link, attributes = KEY) {
  before?.remove();
  if (link) visit(link);
  return mountShort(attributes);
}

describe('challenges', () => {
  fakeTime();
  catchConsole();
  const standIn = standIns();
  afterEach(() => history.replaceState(null, '', HOME));

  describe('Share', () => {
    it('follows share-url, gives no link if that is empty, and reports one that is no web address', async () => {
      const game = await mountShort({ 'share-url': 'https://example.org/play?yahtzee=old&a=1#top' });
      await playTurns(game);
      expect(linkIn(await share(game))).to.match(/^https:\/\/example\.org\/play\?a=1&yahtzee=c1\.[\w.-]+#top$/);
      game.setAttribute('share-url', '');
      expect(await share(game))
        .to.include(total(game))
        .and.not.include('http');
      game.setAttribute('share-url', 'javascript:void 0');
      expect(await share(game)).not.to.include('javascript');
      expect(heard(game, 'error').map(({ code }) => code)).to.eql(['bad-attribute']);
    });

    it('sends no challenge for a game of friends or of real dice', async () => {
      const [friends, pad] = [await mountShort({ players: 'Ann, Bo' }), await mountShort({ 'score-pad': '' })];
      await playTurns(friends);
      await enter(pad, '66612 sixes', '11111 yahtzee', '12345 chance');
      for (const game of [friends, pad]) expect(linkIn(await share(game))).to.equal(HOME.split('?')[0]);
    });

    it("opens a phone's share sheet, and shows the text to copy where nothing else is allowed", async () => {
      const game = await mountShort();
      await playTurns(game);
      const sheets = [];
      const { matchMedia } = window;
      standIn(window, 'matchMedia', (query) => (query.includes('coarse') ? { matches: true } : matchMedia(query)));
      standIn(navigator, 'share', async (data) => void sheets.push(data.text));
      expect([await share(game), sheets.length]).to.eql([undefined, 1]);

      const refuse = () => Promise.reject(new DOMException('', 'NotAllowedError'));
      standIn(navigator, 'share', refuse);
      standIn(navigator, 'clipboard', { writeText: refuse });
      await slowClick(part(game, 'share-button'));
      await drawn(game);
      expect(focused().value).to.equal(sheets[0]);
    });
  });

  describe('a link', () => {
    it('gives the same dice and rules, a score to beat, a winner and no high score', async () => {
      const { link, moves, score } = await sent();
      const game = await load(null, link, { ...KEY, rules: 'yatzy', players: 'Bo', 'score-pad': '' });
      expect(status(game)).to.include(`To beat: ${score}`).and.include('Ann');
      expect(location.href).to.equal(`${HOME}#play`);
      await roll(game);
      await playTurns(game);
      expect(save(game).moves).to.eql(moves);
      expect(result(game)).to.include('A tie!').and.not.include('first score');
      expect(await highScores(game)).to.eql([]);
      await chooseMode(game, 'solo');
      expect([save(game).rules, status(game).includes('To beat')]).to.eql(['yatzy', false]);
    });

    it('says who won, and shows a name as text', async () => {
      const { link } = await sent({ players: '<img src=x>' });
      const lost = await load(null, link, {});
      await enter(lost, '11112 sixes', '11112 yahtzee', '11112 chance');
      expect(result(lost)).to.match(/<img src=x>.? wins/);
      expect(deep(lost, 'img')).to.eql([]);
      const won = await load(lost, link, { 'no-storage': '' });
      await enter(won, '66666 sixes', '66666 yahtzee', '66666 chance');
      expect(result(won)).to.include('You win!');
    });

    it('of version 1 opens in this release', async () => {
      let game;
      for (const { parameter, rules, seed, name, total, assisted, firstRoll } of await fixtureJSON('challenge-links')) {
        game = await load(game, parameter, { rules: null, 'no-storage': '' });
        await roll(game);
        expect([faces(game), save(game).seed]).to.eql([firstRoll, seed]);
        expect(game.engine.rules.categories).to.have.length(rules.categories?.length ?? 13);
        expect(status(game))
          .to.include(`To beat: ${total}`)
          .and.include(name || 'Your friend');
        expect(status(game).includes('Assisted')).to.equal(assisted);
      }
    });

    for (const [value, words] of [
      ['c1.WyJzaW1', 'is damaged'],
      ['%E0%A4%A', 'is damaged'],
      ['c2.abc', 'newer version'],
    ]) {
      it(`like ${value} gives a plain message and a normal game`, async () => {
        const game = await load(null, value);
        expect(notices(game)).to.include(words);
        expect(heard(game, 'error').map(({ code }) => code)).to.eql(['bad-save']);
        await roll(game);
        expect(status(game)).to.include('Round 1 of 3').and.not.include('To beat');
      });
    }

    it('asks before it takes the place of a game in progress, which then waits through a reload', async () => {
      const { link } = await sent();
      let game = await mountShort(KEY);
      await playTurns(game, 1);
      const own = save(game);
      game = await load(game, link);
      await slowClick(byText(game, 'Close'));
      expect([save(game), parameter()]).to.eql([own, null]);

      game = await load(game, link);
      await slowClick(byText(game, 'Play it'));
      game = await load(game);
      expect([save(game).seed, notices(game)]).to.eql(['sent', '']);
      await playTurns(game);
      await slowClick(byText(game, 'Back to your other game'));
      expect(save(game)).to.eql(own);
    });

    for (const [how, decline] of Object.entries({
      closed: (game) => slowClick(byText(game, 'Close')),
      ignored: () => {},
    })) {
      it(`whose offer was ${how} leaves the result alone at the next reload`, async () => {
        const { link } = await sent();
        let game = await mountShort(KEY);
        await playTurns(game, 1);
        game = await load(game, link);
        await decline(game);
        await playTurns(game);
        expect(save(await load(game))).to.eql(save(game));
      });
    }

    it('stores nothing on a bare tag before the first roll, and stays in the address until then', async () => {
      const { link } = await sent({ 'no-storage': '' });
      const game = await load(null, link, { players: 'Bo, Cy' });
      expect([save(game).seed, localStorage.length, parameter()]).to.eql(['sent', 0, link]);
      await roll(game);
      expect(parameter()).to.equal(null);
      expect(save(await load(game, undefined, { players: 'Bo, Cy' }))).to.eql(save(game));
    });

    it('that is opened again resumes its game, in hand or waiting, and is practice once that has been left behind', async () => {
      const { link } = await sent();
      let game = await load(null, link);
      await playTurns(game, 1);
      const begun = save(game);
      game = await load(game, link);
      expect([save(game), notices(game)]).to.eql([begun, '']);

      await openDaily(game);
      game = await load(game, link);
      expect(save(game)).to.eql(begun);

      await playTurns(game);
      await chooseMode(game, 'solo');
      game = await load(game, link);
      expect(status(game)).to.include('To beat').and.include('Practice');
    });

    it('resumes its game on a device that has it from a backup', async () => {
      const { link } = await sent();
      const first = await load(null, link, { 'storage-key': 'other' });
      await playTurns(first, 1);
      const second = await load(first);
      await second.importData(await first.exportData());
      const game = await load(second, link);
      expect([save(game), notices(game)]).to.eql([save(first), '']);
    });

    it('that another tab has accepted meanwhile does not start over', async () => {
      const { link } = await sent();
      const before = await mountShort(KEY);
      await playTurns(before, 1);
      const asked = await load(before, link);
      const offer = byText(asked, 'Play it');
      // Another tab has its own copy of the script, to which the link is new. A trailing full stop does that here.
      const other = await load(null, `${link}.`);
      // A notice sticks to the screen's edge, so it moves when a click scrolls to it.
      other.scrollIntoView({ block: 'end' });
      await slowClick(byText(other, 'Play it'));
      await playTurns(other, 1);
      await hearOfOtherTab(asked);
      asked.scrollIntoView({ block: 'end' });
      await slowClick(offer);
      expect(save(asked)).to.eql(save(other));
    });

    it('goes to the first game that has a menu and no one-game, once', async () => {
      visit((await sent()).link);
      const games = [];
      for (const attributes of [{ 'no-menu': '' }, { 'one-game': '' }, {}, {}])
        games.push(await mountShort(attributes));
      expect(games.map((game) => save(game).seed === 'sent')).to.eql([false, false, true, false]);
      await playTurns(games[2], 1);
      games[2].parentElement.append(games[2]);
      await drawn(games[2]);
      expect([games[2].engine.state.round, notices(games[2])]).to.eql([2, '']);
    });

    it("of today's daily game is the day's try, and gives no second one", async () => {
      const { link, score } = await sent({ seed: 'daily' });
      let game = await load(null, link);
      await playTurns(game);
      const first = save(game);
      expect(result(game)).to.include('Streak 1');
      await chooseMode(game, 'solo');
      game = await load(game, link);
      expect(save(game)).to.eql(first);
      expect(result(game)).to.include(`Ann ${score}`);
    });

    it("of an earlier day's game is practice, and outlasts a reload of a daily page", async () => {
      const { link } = await sent({ seed: 'daily-2031-03-10' });
      const attributes = { ...KEY, seed: 'daily' };
      const game = await load(await load(null, link, attributes), null, attributes);
      expect(save(game).seed).to.equal('daily-2031-03-10');
      expect(status(game)).to.include('Practice');
    });
  });

  it('opens a stored challenge and a stored list of waiting games', async () => {
    const [challenge, waiting] = await Promise.all(['stored-challenge', 'stored-waiting'].map(fixtureJSON));
    localStorage.setItem('game', JSON.stringify(challenge));
    localStorage.setItem('game:waiting', JSON.stringify(waiting));
    const game = await mountShort(KEY);
    expect(status(game)).to.include('To beat: 212').and.include('Bo').and.include('Practice');
    await resume(game, /Round 1 of 15 \(Yatzy rules/);
    expect(save(game).moves).to.eql(waiting.games[0].moves);
    await resume(game, /Round 2 of 13 \(Official rules/);
    expect(save(game).moves).to.eql(challenge.moves);
  });
});
