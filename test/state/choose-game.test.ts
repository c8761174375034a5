import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { chooseGame } from '../../src/state/choose-game.js';
import { attributesOf } from '../../src/state/new-games.js';

const [YESTERDAY, TODAY] = ['2026-12-24', '2026-12-25'];
const SHORT = { extends: 'simple', categories: ['ones', 'chance'] };

function configOf({ rules = SHORT, players, ...rest }) {
  const engine = new YahtzeeEngine({ rules, players });
  return { rules: engine.rules, players: engine.players, seed: '', storageKey: 'key', ...rest };
}

/** A game that began on a page with these attributes, on this day, and has had this many rolls and boxes. */
function gameOn(attributes, steps, { day = TODAY, seed, ...rest } = {}) {
  const config = configOf(attributes);
  const basis = attributesOf(config, day);
  const engine = new YahtzeeEngine({ rules: config.rules, players: config.players, seed: seed ?? basis.seed });
  for (let step = 0; step < steps; step++) {
    if (step % 2) engine.score(Object.keys(engine.state.options)[0]);
    else engine.roll();
  }
  return { engine, id: 'id', practice: false, basis, ...rest };
}

const [READY, ROLLED, ONE_BOX, OVER] = [0, 1, 2, 4];
const BARE = { storageKey: '' };
const DAILY = { seed: 'daily' };
const CONTEST = { oneGame: true, seed: 'week-2' };
const yesterday = { day: YESTERDAY };
const challenge = { name: 'Ann', total: 1, assisted: false };

/** Each is what happens, the page's attributes, the game, where it is from, and the choice. */
const CASES = [
  ['a first visit', {}, undefined, 'stored', 'new'],
  ['a reload', {}, gameOn({}, ROLLED), 'stored', 'same'],
  ['a reload after the end', {}, gameOn({}, OVER), 'stored', 'same'],
  ['new rules, under a key of the page', { rules: 'yacht' }, gameOn({}, ROLLED), 'stored', 'same'],
  ['new rules, under the default key', { ...BARE, rules: 'yacht' }, gameOn(BARE, ROLLED), 'stored', 'new'],
  ['new rules in mid-play', { ...BARE, rules: 'yacht' }, gameOn(BARE, ROLLED), 'in-hand', 'same'],
  ['new players before the first roll', { players: ['Ann'] }, gameOn({}, READY, { seed: 's' }), 'in-hand', 'renew s'],
  ['new players under a challenge', { players: ['Ann'] }, gameOn({}, READY, { challenge }), 'in-hand', 'same'],
  ["yesterday's finished daily game", DAILY, gameOn(DAILY, OVER, yesterday), 'stored', 'new'],
  ["yesterday's unfinished daily game", DAILY, gameOn(DAILY, ROLLED, yesterday), 'stored', 'same'],
  ['the same under the default key', { ...BARE, ...DAILY }, gameOn(DAILY, ROLLED, yesterday), 'stored', 'same'],
  ["a game after yesterday's, with no box", DAILY, gameOn(DAILY, ROLLED, { ...yesterday, seed: 's' }), 'stored', 'new'],
  [
    "a game after yesterday's, with a box",
    DAILY,
    gameOn(DAILY, ONE_BOX, { ...yesterday, seed: 's' }),
    'stored',
    'same',
  ],
  [
    'midnight over a chosen daily game',
    {},
    gameOn({}, READY, { seed: `daily-${YESTERDAY}` }),
    'in-hand',
    `renew daily-${TODAY}`,
  ],
  ['midnight over practice', {}, gameOn({}, READY, { seed: `daily-${YESTERDAY}`, practice: true }), 'in-hand', 'same'],
  ["midnight over a script's engine", {}, gameOn({}, READY, { seed: `daily-${YESTERDAY}` }), 'script', 'same'],
  ["a contest's finished try", CONTEST, gameOn(CONTEST, OVER), 'stored', 'same'],
  ["a contest's new seed", CONTEST, gameOn({ ...CONTEST, seed: 'week-1' }, ROLLED), 'stored', 'new'],
];

describe('the game that comes up', () => {
  for (const [name, attributes, game, from, expected] of CASES) {
    it(`for ${name} is ${expected}`, () => {
      const choice = chooseGame({ config: configOf(attributes), today: TODAY, game, from, waiting: [] });
      const words = { new: 'new', game: choice.game === game && 'same', renew: `renew ${choice.seed}` };
      expect(words[choice.type]).to.equal(expected);
    });
  }

  it("is this page's own waiting game, when another page has stored its game under the same key", () => {
    const [own, other] = [gameOn(BARE, ROLLED), gameOn({ ...BARE, rules: 'yacht' }, ROLLED)];
    const choice = chooseGame({
      config: configOf(BARE),
      today: TODAY,
      game: other,
      from: 'stored',
      waiting: [own, other],
    });
    expect(choice.game).to.equal(own);
  });
});
