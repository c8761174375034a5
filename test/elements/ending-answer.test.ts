import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { resolveRules } from '../../src/rules/resolve.js';
import { decodeChallenge, encodeChallenge, LinkError } from '../../src/storage/challenge-link.js';
import { check } from '../engine/support.js';
import { fakeTime, pass, slowClick } from './fake-time.js';
import { SHORT, status } from './flows.js';
import { byText, deep, part, parts, playTurns, roll, text, until } from './support.js';
import { fixtureJSON, mountShort, result, save, share, total } from './table.js';

const HOME = location.href;
const parameter = (address = location.href) => new URL(address).searchParams.get('yahtzee');
const linkIn = (shared) => parameter(/https?:\S+$/.exec(shared)[0]);
const rowsIn = (element) => parts(element, 'standing').map(text);
const score = (name, points, assisted = false) => ({ name, total: points, assisted });
const linkOf = (challenge, answers) =>
  encodeChallenge({ rules: resolveRules(SHORT), seed: 'sent', challenge, answers });

/** Loads the page anew at this link. */
function visit(before, link, attributes) {
  before?.remove();
  history.replaceState(null, '', `${HOME}&yahtzee=${link}`);
  return mountShort(attributes);
}

async function answerOn(game) {
  await until(() => part(game, 'panel') && rowsIn(part(game, 'panel')).length);
  const panel = part(game, 'panel');
  return [text(deep(panel, '.outcome')[0]), ...rowsIn(panel)];
}

describe('the answer to a challenge', () => {
  fakeTime();
  afterEach(() => history.replaceState(null, '', HOME));

  const ANN = { 'storage-key': 'ann', players: 'Ann', seed: 'sent' };

  async function annsGame(attributes = ANN) {
    const game = await mountShort(attributes);
    await playTurns(game);
    return game;
  }

  it('goes from the result with both scores back to the sender, who sees who won and keeps their game', async () => {
    const ann = await annsGame();
    const [sent, own] = [total(ann), save(ann)];
    const bo = await visit(ann, linkIn(await share(ann)), { 'storage-key': 'bo', players: 'Bo' });
    for (const category of ['chance', 'sixes', 'yahtzee']) {
      bo.engine.roll();
      bo.engine.score(category);
    }
    await until(() => part(bo, 'result'));
    const reply = total(bo);
    expect(reply).not.to.equal(sent);
    const [annsRow, bosRow] = [`${sent > reply ? 1 : 2} Ann ${sent}`, `${sent > reply ? 2 : 1} Bo ${reply}`];
    expect(rowsIn(bo)).to.eql([bosRow, annsRow]);
    expect(result(bo)).to.include(sent > reply ? 'Ann wins' : 'You win!');
    const shared = await share(bo);
    expect(shared).to.include(`Ann: ${sent}`).and.include(`Bo: ${reply}`).and.not.include('You');

    const back = await visit(bo, linkIn(shared), ANN);
    expect(await answerOn(back)).to.eql([sent > reply ? 'You win!' : 'Bo wins', annsRow, bosRow]);
    expect(parameter()).to.equal(linkIn(shared));
    await slowClick(byText(part(back, 'panel'), 'Back to the game'));
    expect([save(back), parameter(), part(back, 'panel')]).to.eql([own, null, undefined]);
  });

  it('knows a sender without a name who has gone on to another game, and leaves that game alone', async () => {
    const attributes = { 'storage-key': 'ann' };
    const before = await annsGame({ ...attributes, seed: 'sent' });
    await pass(1000);
    await slowClick(part(before, 'roll-button'));
    const own = save(before);
    const game = await visit(before, linkOf(score('', 20, true), score('', 30)), attributes);
    expect(await answerOn(game)).to.eql(['You win!', '1 You 30', '2 Your friend Assisted 20']);
    expect(save(game)).to.eql(own);
  });

  it('shows anybody else both names as text, and lets them play the dice', async () => {
    const game = await visit(null, linkOf(score('<img src=x>', 40), score('', 30)), { 'storage-key': 'cy' });
    expect(await answerOn(game)).to.eql(['<img src=x> wins', '1 <img src=x> 40', '2 Challenger 30']);
    expect(deep(game, 'img')).to.eql([]);
    await slowClick(byText(game, 'Play the same dice'));
    await roll(game);
    expect([save(game).seed, parameter()]).to.eql(['sent', null]);
    expect(status(game)).to.include('To beat: 40').and.not.include('Practice');
  });

  it('is made of a link with one score, for somebody whose game on those dice is still up', async () => {
    const ann = await annsGame();
    const game = await visit(ann, linkOf(score('Bo', 99)), ANN);
    expect(await answerOn(game)).to.eql(['Bo wins', `2 Ann ${total(ann)}`, '1 Bo 99']);
  });

  it('opens as it was first written', async () => {
    for (const { parameter: link, rules, ...rest } of await fixtureJSON('challenge-answers')) {
      expect(decodeChallenge(link)).to.eql({ rules: resolveRules(rules), ...rest });
    }
  });

  it('keeps both scores, and is refused if the second is not one', () => {
    const scores = fc.record(
      { name: fc.stringMatching(/^[a-zÅ<"]{0,24}$/), total: fc.nat(), assisted: fc.boolean() },
      { noNullPrototype: true },
    );
    const property = fc.property(scores, scores, (challenge, answers) => {
      expect(decodeChallenge(linkOf(challenge, answers))).to.deep.include({ challenge, answers });
      expect(() => decodeChallenge(linkOf(challenge, { ...answers, total: -1 }))).to.throw(LinkError);
    });
    check(property, 30);
  });
});

describe("an answer's page", () => {
  afterEach(() => history.replaceState(null, '', HOME));

  it('has no axe violation', async () => {
    const game = await visit(null, linkOf(score('Bo', 40, true), score('Ann', 30)), {});
    await answerOn(game);
    await import('axe-core/axe.min.js');
    const { violations, passes } = await window.axe.run(game, { runOnly: ['wcag2a', 'wcag2aa', 'wcag22aa'] });
    expect(violations.map(({ id }) => id)).to.eql([]);
    expect(passes.map(({ id }) => id)).to.include('color-contrast');
  });
});
