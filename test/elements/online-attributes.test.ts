import { expect } from '@open-wc/testing';
import { incomingLink } from '../../src/elements/shared/link-parameter.js';
import { forgetFragment } from '../../src/elements/shared/links.js';
import { catchConsole, drawn, heard, mount, playTurns } from './support.js';

const HOME = location.href;
const ID = 'AbCdEfGhIjKlMnOpQrStU_';
const TOKEN = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJzZWNyZXQifQ.c2VjcmV0LXNpZ24';

describe('member-token and league', () => {
  const logged = catchConsole();
  const { fetch } = window;
  let requests;
  // A server that never answers.
  beforeEach(() => {
    requests = [];
    window.fetch = (...parts) => new Promise(() => requests.push(new Request(...parts)));
  });
  afterEach(() => (window.fetch = fetch));

  const refusals = (game) => heard(game, 'error').map(({ code, message }) => [code, message]);

  it('change at any time, and leave the game on the screen as it is', async () => {
    const game = await mount({ server: '/games' });
    for (const [turns, memberToken, league] of [
      [0, TOKEN, ID],
      [2, `${TOKEN}2`, `${ID}2`],
      [1, undefined, undefined],
    ]) {
      await playTurns(game, turns);
      const { engine } = game;
      const before = [engine.state, heard(game, 'change').length];
      await drawn(Object.assign(game, { memberToken, league }));
      expect(game.engine).to.equal(engine);
      expect([engine.state, heard(game, 'change').length]).to.eql(before);
      const kept = JSON.stringify([game.outerHTML, localStorage, sessionStorage, await game.exportData()]);
      for (const piece of TOKEN.split('.')) expect(kept).to.not.include(piece);
    }
    expect(logged).to.be.empty;
  });

  it('are taken as they are pasted', async () => {
    const pasted = ` Bearer ${TOKEN.slice(0, 30)}\n${TOKEN.slice(30)}\n`;
    const game = await mount({ server: '/games', 'member-token': pasted, league: `${HOME}&yahtzee=league.${ID} ` });
    expect([...new Set(requests.map(({ headers }) => headers.get('authorization')))]).to.eql([`Bearer ${TOKEN}`]);
    expect(refusals(game)).to.eql([]);
  });

  it('are refused when malformed, and the token is not quoted', async () => {
    const game = await mount({ server: '/games', 'member-token': `${TOKEN}.`, league: 'our club' });
    expect(refusals(game)).to.eql([
      ['bad-attribute', 'Ignoring member-token. It must be a JWT of up to 4096 characters.'],
      ['bad-attribute', `Ignoring league. It must be a league's id, not "our club".`],
    ]);
  });
});

describe('the link in the address', () => {
  afterEach(() => history.replaceState(null, '', HOME));

  it('is told by its form', () => {
    for (const [end, kind, value] of [
      [`?yahtzee=${ID}`, 'invitation', ID],
      [`?yahtzee=league.${ID}`, 'league', ID],
      [`?yahtzee=league.${ID}).`, 'league', ID],
      ['?yahtzee=c1.abc', 'challenge', 'c1.abc'],
      ['?#yahtzee-link=ABCDE23456.', 'device', 'ABCDE23456'],
      ['?#top', undefined, undefined],
    ]) {
      history.replaceState(null, '', end);
      expect(incomingLink(), end).to.eql(kind && { kind, value });
    }
  });

  it("is a device's code first, and the query's once that is forgotten", () => {
    history.replaceState(null, '', `?a=b%20c&yahtzee=${ID}#yahtzee-link=ABCDE23456`);
    expect(incomingLink().kind).to.equal('device');
    forgetFragment();
    expect(location.href.split('?')[1]).to.equal(`a=b%20c&yahtzee=${ID}`);
    expect(incomingLink().kind).to.equal('invitation');
  });
});
