import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';

describe('listeners', () => {
  let engine;
  let heard;
  beforeEach(() => {
    engine = new YahtzeeEngine({ roller: () => 2 });
    heard = [];
  });

  it('get the new state and the move, after each move', () => {
    engine.subscribe((state, move) => heard.push([state === engine.state, move]));
    engine.roll();
    engine.hold(3);
    engine.hold(1);
    engine.roll({ keepHolds: true });
    engine.enter([1, 2, 3, 4, 5]);
    engine.score('chance');
    engine.undo();
    const moves = [
      { type: 'roll', faces: [2, 2, 2, 2, 2] },
      { type: 'hold', held: [3] },
      { type: 'hold', held: [1, 3] },
      { type: 'roll', faces: [2, 2, 2, 2, 2], keepHolds: true },
      { type: 'enter', faces: [1, 2, 3, 4, 5] },
      { type: 'score', category: 'chance' },
      { type: 'undo' },
    ];
    expect(heard).to.eql(moves.map((move) => [true, move]));
  });

  it('unsubscribe one subscription at a time', () => {
    const listener = ({ rollsLeft }) => heard.push(rollsLeft);
    const stop = engine.subscribe(listener);
    engine.subscribe(listener);
    engine.roll();
    stop();
    stop();
    engine.roll();
    expect(heard).to.eql([2, 2, 1]);
  });

  it('hear nothing once unsubscribed, even of the move being told', () => {
    engine.subscribe(() => stop());
    const stop = engine.subscribe(() => heard.push('stopped'));
    engine.subscribe(() => heard.push('last'));
    engine.roll();
    expect(heard).to.eql(['last']);
  });

  it('all hear states in order when one of them makes a move', () => {
    engine.subscribe(({ rollsLeft }) => rollsLeft && engine.roll());
    engine.subscribe(({ rollsLeft }) => heard.push(rollsLeft));
    engine.roll();
    expect(heard).to.eql([2, 1, 0]);
  });

  it('hear only of moves made after they subscribed', () => {
    const stop = engine.subscribe(() => {
      stop();
      engine.roll();
      engine.subscribe(({ rollsLeft }) => heard.push(rollsLeft));
    });
    engine.roll();
    engine.roll();
    expect(heard).to.eql([0]);
  });

  it('may throw: the error is logged, the move stands and the others hear of it', () => {
    const { error } = console;
    console.error = ({ message }) => heard.push(message);
    try {
      engine.subscribe(() => {
        throw new Error('broken');
      });
      engine.subscribe(({ rollsLeft }) => heard.push(rollsLeft));
      engine.roll();
      engine.roll();
    } finally {
      console.error = error;
    }
    expect(heard).to.eql(['broken', 2, 'broken', 1]);
  });
});
