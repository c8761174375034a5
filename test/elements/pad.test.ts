import { expect } from '@open-wc/testing';
import { click, faces, heard, isOff, mount, part, parts, playTurns, press, text, until } from './support.js';

async function tap(game, ...entries) {
  for (const face of entries) await click(parts(game, 'pad-key')[face - 1]);
}

describe('the score pad', () => {
  it('takes five tapped faces, does the sums, and never rolls', async () => {
    const game = await mount({ 'score-pad': '' });
    await tap(game, 2, 2, 5, 5);
    expect(parts(game, 'category').every(isOff)).to.be.true;
    await tap(game, 5);
    await click(part(game, 'category', 'full-house'));
    await press('r');
    expect(text(part(game, 'box', 'full-house'))).to.equal('25');
    expect(faces(game)).to.eql([null, null, null, null, null]);
    expect(heard(game, 'roll').map(({ dice }) => dice)).to.eql([[2, 2, 5, 5, 5]]);
  });

  it('takes typed faces, and ignores one that no die has', async () => {
    const game = await mount({ 'score-pad': '' });
    part(game, 'pad-key').focus();
    await press('1', '7', '0', '2', '3', '4', '6');
    expect(game.engine.state.dice).to.eql([1, 2, 3, 4, 6]);
  });

  it('corrects a face by a tap on its die, by Backspace or by Delete', async () => {
    const game = await mount({ 'score-pad': '' });
    await tap(game, 1, 2, 3, 4, 6);
    await click(parts(game, 'die')[1]);
    await tap(game, 5);
    expect(game.engine.state.dice).to.eql([1, 5, 3, 4, 6]);
    await press('Backspace');
    await click(part(game, 'pad-delete'));
    expect(faces(game)).to.eql([1, 5, 3, null, null]);
    expect(parts(game, 'category').every(isOff), 'the old faces take no box').to.be.true;
    await press('2', '4');
    expect(game.engine.state.options['large-straight']).to.equal(40);
  });

  it('keeps the row on a sixth face, and says how to correct it', async () => {
    const game = await mount({ 'score-pad': '' });
    await tap(game, 1, 1, 1, 1, 1, 6);
    expect(faces(game)).to.eql([1, 1, 1, 1, 1]);
    expect(text(part(game, 'message'))).to.include('All faces are in. Tap a die to correct it.');
  });

  it('starts the next game without rolling', async () => {
    const game = await mount({ 'score-pad': '' });
    await playTurns(game);
    await click(part(game, 'roll-button'));
    expect([game.engine.state.status, parts(game, 'pad-key').length]).to.eql(['ready', 6]);
  });

  it('lets a computer roll its own dice', async () => {
    const game = await mount({ 'score-pad': '', players: 'Ann, computer', rules: '{"extends":"yacht","sides":4}' });
    await tap(game, 1, 2, 3, 4, 4);
    await click(part(game, 'category', 'chance'));
    await until(() => game.engine.state.round === 2);
    expect(game.engine.state.dice[0]).to.be.null;
  });
});
