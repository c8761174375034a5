import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { YahtzeeEngine } from '../../src/engine/index.js';
import {
  byText,
  catchConsole,
  click,
  deep,
  drawn,
  focused,
  heard,
  mount,
  openMenu,
  part,
  parts,
  pick,
  playTurns,
  press,
  roll,
  text,
  until,
} from './support.js';

const KEY = { 'storage-key': 'game' };
const FILES = 'Save or open a file';
const inPanel = (game, label) => byText(part(game, 'panel'), label);
const toggle = (game, name) => deep(game, `[name=${name}]`)[0];

async function importFile(game, ...content) {
  const transfer = new DataTransfer();
  transfer.items.add(new File(content, 'game.json'));
  const [input] = deep(game, '[type=file]');
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
}

describe('the menu', () => {
  catchConsole();

  it('sets up a new game by keyboard alone, and gives focus to the roll button', async () => {
    const game = await mount();
    part(game, 'menu-button').focus();
    await press('Enter');
    await until(() => part(game, 'panel'));
    const tabTo = async (label) => {
      for (let tabs = 0; (focused().getAttribute('aria-label') ?? text(focused())) !== label; tabs++) {
        expect(tabs, `tabs to ${label}`).to.be.below(12);
        await press('Tab');
      }
    };
    await tabTo('New game');
    await press('Enter');
    await tabTo('Add a player');
    await press('Enter');
    await sendKeys({ type: 'r2d2' });
    await press('Enter');
    expect(game.engine.players).to.eql([{ name: 'Player 1' }, { name: 'r2d2' }]);
    expect([game.engine.state.status, focused()]).to.eql(['ready', part(game, 'roll-button')]);
  });

  it('goes back a page on Escape, to the control that opened it', async () => {
    const game = await mount();
    await openMenu(game, 'How to play');
    await press('Escape');
    expect(text(focused())).to.equal('How to play');
    await press('r', 'Escape');
    expect([focused(), game.engine.state.status]).to.eql([part(game, 'menu-button'), 'ready']);
  });

  it('chooses rules and computers, removes seats, and is remembered', async () => {
    const game = await mount({ ...KEY, players: 'Ann, Bo, Cy', rules: 'official' });
    await openMenu(game, 'New game');
    await pick(game, 'Rules', 'Yatzy rules');
    await pick(game, 'Who plays seat 3', 'Expert bot');
    await click(inPanel(game, 'Remove player 2'));
    await click(inPanel(game, 'Start'));
    game.remove();
    const again = await mount({ ...KEY, players: 'Ann, Bo, Cy', rules: 'official' });
    expect(again.engine.toJSON()).to.deep.include({
      rules: 'yatzy',
      players: [{ name: 'Ann' }, { name: 'Cy', computer: 'expert' }],
    });
  });

  it('asks before dropping a game in progress', async () => {
    const game = await mount({ players: 2, 'score-pad': '' });
    await playTurns(game, 1);
    const { engine } = game;
    await openMenu(game, 'New game');
    await click(inPanel(game, 'Start'));
    await click(inPanel(game, 'Cancel'));
    expect(game.engine).to.equal(engine);
    await click(inPanel(game, 'Start'));
    await click(inPanel(game, 'Drop it and go on'));
    expect(game.engine.state.status).to.equal('ready');
  });

  it("starts its switches from the page's attributes, and remembers the player's", async () => {
    const attributes = { ...KEY, 'keep-holds': '' };
    const game = await mount(attributes);
    await openMenu(game, 'Settings');
    expect(deep(game, ':checked[name]').map(({ name }) => name)).to.eql(['keepHolds']);
    for (const name of ['keepHolds', 'manualRoll', 'runningTotals']) await click(toggle(game, name));
    game.remove();

    const again = await mount(attributes);
    await roll(again);
    await click(part(again, 'die'));
    await roll(again);
    expect(again.engine.state.held).to.not.include(true);
    await click(part(again, 'category', 'chance'));
    expect(again.engine.state.dice[0]).to.be.null;
    expect(text(part(again, 'grand-total'))).to.not.equal('');
  });

  it('turns on the score pad and changes the language', async () => {
    const game = await mount();
    await openMenu(game, 'Settings');
    await click(toggle(game, 'scorePad'));
    await pick(game, 'Language', 'Deutsch');
    await until(() => deep(game, '[lang=de]').length && parts(game, 'pad-key').length === 6);
  });

  it('explains the rules in force', async () => {
    const help = async (rules) => {
      const game = await mount({ rules });
      await openMenu(game, 'How to play');
      return text(part(game, 'panel'));
    };
    expect(await help('simple'))
      .to.include('Reach 63')
      .and.not.include('joker');
    expect(await help('official'))
      .to.include('earns 100 more')
      .and.include('A joker must go');
    expect(await help('{"extends":"yacht","rolls":5}'))
      .to.include('up to 5 times')
      .and.include('2 3 4 5 6')
      .and.not.include('bonus');
  });

  describe('export and import', () => {
    const { click: follow } = HTMLAnchorElement.prototype;
    afterEach(() => (HTMLAnchorElement.prototype.click = follow));

    async function exported() {
      const game = await mount({ players: 'Zoë, Bo', rules: 'yatzy' });
      await playTurns(game, 3);
      let download;
      HTMLAnchorElement.prototype.click = function () {
        download = fetch(this.href).then((response) => response.text());
      };
      await openMenu(game, FILES);
      await click(toggle(game, 'onlyGame'));
      await click(inPanel(game, 'Save to a file'));
      game.remove();
      return [await download, game.engine.state];
    }

    const utf16 = (content) => new Uint16Array([...`\ufeff${content}`].map((letter) => letter.charCodeAt(0)));
    for (const [form, change] of [
      ['as it was', (file) => file],
      [
        'with a byte-order mark, CRLF and indents',
        (file) => `\ufeff${JSON.stringify(JSON.parse(file), null, 4).replaceAll('\n', '\r\n')}`,
      ],
      ['as UTF-16', utf16],
    ]) {
      it(`opens an exported game ${form}`, async () => {
        const [file, state] = await exported();
        const game = await mount();
        await openMenu(game, FILES);
        await importFile(game, change(file));
        await until(() => !part(game, 'panel'));
        expect(game.engine.state).to.eql(state);
      });
    }

    const replayed = JSON.stringify({ ...new YahtzeeEngine().toJSON(), moves: [{ type: 'score', category: 'ones' }] });
    for (const [what, content, cause, words] of [
      ['over 5 MB', ' '.repeat(5000001), '5 MB', 'larger than any game'],
      ['that fails replay', replayed, 'move 1', 'It is damaged.'],
      ['that is no text', new Uint8Array([0x89, 0x50, 0xc0]), 'not JSON', 'It isn’t a saved game'],
      ['that is cut short', '{"format":1,"ru', 'not JSON', 'It is damaged.'],
      ['from a later release', '{"format":2}', 'newer release', 'a newer version'],
    ]) {
      it(`refuses a file ${what} with the cause, and keeps the game`, async () => {
        const game = await mount();
        await roll(game);
        const { engine } = game;
        await openMenu(game, FILES);
        await importFile(game, content);
        await until(() => heard(game, 'error').length);
        await drawn(game);
        expect(text(part(game, 'panel')))
          .to.include('your game stays')
          .and.include(words)
          .and.not.include('JSON');
        expect(heard(game, 'error')[0].message).to.include(cause);
        expect([heard(game, 'error')[0].code, game.engine]).to.eql(['bad-save', engine]);
      });
    }
  });
});

describe('sound', () => {
  const Real = window.AudioContext;
  let contexts;
  beforeEach(() => {
    contexts = [];
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, 44100, 44100);
        contexts.push(this);
      }
      async close() {
        this.closed = true;
      }
    };
  });
  afterEach(() => (window.AudioContext = Real));

  it('is off by default', async () => {
    await roll(await mount());
    expect(contexts).to.be.empty;
  });

  it('waits for a gesture, then plays, and stops with the element', async () => {
    const game = await mount({ sound: '' });
    await playTurns(game, 1);
    part(game, 'roll-button').click();
    expect(contexts).to.be.empty;
    // The sounds load in the background, and hear no gesture until they are there.
    for (let tries = 0; !contexts.length && tries < 200; tries++) await click(part(game, 'heading'));
    await click(part(game, 'die'));
    const samples = (await contexts[0].startRendering()).getChannelData(0);
    expect(Math.max(...samples)).to.be.within(0.05, 1);
    game.remove();
    expect(contexts.map(({ closed }) => closed)).to.eql([true]);
  });
});
