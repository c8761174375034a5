import { expect } from '@open-wc/testing';
import { fakeTime, openMenu, slowClick } from './fake-time.js';
import { importGame, KEY, listen, message, SHORT, status } from './flows.js';
import { deep, mount, part, parts, playTurns, text } from './support.js';
import { enter, fixtureJSON, mountShort, share } from './table.js';

const OVERRIDES = /[\u202a-\u202e]/;
const TOWER = /(\p{M}\p{Cf}*){5}/u;
const HOSTILE = `\u2069\u202eAnn x${'\u0301\u0301\u200d'.repeat(30)}\nLee`;

/** All that is shown, said or given to assistive technology. */
const allWords = (game) =>
  [text(game), ...deep(game, '*').flatMap((element) => [element.title, element.getAttribute('aria-label')])].join(' ');

function expectClean(words) {
  expect(words).to.include('Ann x');
  expect(words).not.to.match(OVERRIDES);
  expect(words).not.to.match(TOWER);
}

/** Whether these characters of an element's text are drawn from left to right. */
function runsForwards(element, characters) {
  const node = element.firstChild;
  const start = node.data.indexOf(characters);
  const range = document.createRange();
  const lefts = [...characters].map((_, index) => {
    range.setStart(node, start + index);
    range.setEnd(node, start + index + 1);
    return range.getBoundingClientRect().left;
  });
  return lefts.every((left, index) => !index || left > lefts[index - 1]);
}

describe('a name that nobody has typed here', () => {
  fakeTime();

  for (const name of ['\u202eAnn', '\u2069\u202eAnn', '\u2067Ann', 'דנה', '\ufedf\ufef4', '\u{1e900}\u{1e923}']) {
    it(`leaves the rest of its line in order: ${escape(name)}`, async () => {
      const game = await mountShort({ players: JSON.stringify([name, 'Bo']) });
      await enter(game, '66661 sixes');
      expect(runsForwards(part(game, 'message').querySelector('p'), 'Sixes: 24 points')).to.be.true;
      await enter(game, '11112 sixes', '11112 yahtzee', '11112 yahtzee', '11112 chance', '11112 chance');
      expect(text(part(game, 'standing'))).to.match(/^1 (Ann|\u2068[^\u2069]+\u2069) First score 30$/);
    });
  }

  it('is clean on the table, in speech, in the result, in what is shared and in the statistics', async () => {
    const game = await mountShort({ ...KEY, players: JSON.stringify([HOSTILE, 'Bo']) });
    const said = listen(game);
    await enter(game, '66661 sixes', '11112 sixes');
    expectClean(allWords(game));
    await enter(game, '11112 yahtzee', '11112 yahtzee', '11112 chance', '11112 chance');
    for (const words of [allWords(game), said().join(), await share(game)]) expectClean(words);
    await openMenu(game, 'Statistics');
    expectClean(allWords(part(game, 'panel')));
    expect(game.engine.players[0].name).to.equal(HOSTILE);
  });

  it("is clean when it is a challenger's, or comes in a file", async () => {
    const stored = await fixtureJSON('stored-challenge');
    stored.table.challenge.name = HOSTILE;
    localStorage.setItem('game', JSON.stringify(stored));
    expectClean(status(await mount(KEY)));

    const [source, game] = [await mountShort({ players: JSON.stringify(['Bo', HOSTILE]) }), await mountShort()];
    await playTurns(source, 1);
    await importGame(game, JSON.stringify(source.engine));
    expectClean(allWords(game));
  });

  it("gives way to the seat's name if it shows nothing, and is cut short if it would hide the points", async () => {
    const game = await mountShort({ players: JSON.stringify(['W'.repeat(1000), '\u202e\u200b']) });
    await enter(game, '66661 sixes');
    expect(message(game))
      .to.include(`${'W'.repeat(36)}…WWWW takes Sixes: 24 points`)
      .and.not.include('W'.repeat(37));
    await slowClick(parts(game, 'player')[0]);
    expect(text(parts(game, 'player')[1])).to.include('Player 2');
  });

  it("can't reverse a line as a house box's label either", async () => {
    const box = { id: 'mine', label: '\u202eMine', section: 'lower', pattern: { type: 'any' }, score: 'all' };
    const game = await mount({ rules: JSON.stringify({ ...SHORT, categories: ['sixes', box] }) });
    await enter(game, '66651 mine');
    expect(runsForwards(part(game, 'message').querySelector('p'), 'Mine: 24 points')).to.be.true;
  });
});
