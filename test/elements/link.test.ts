import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { decodeChallenge, encodeChallenge, LinkError } from '../../src/storage/challenge-link.js';
import { linkLine } from '../../src/features/result/share-link.js';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { hashOf } from '../../src/storage/checks.js';
import { check, finish, SETS } from '../engine/support.js';

const parameterOf = (address) => new URL(address).searchParams.get('yahtzee');

const ADDRESS = 'https://www.example.org/games/dice/yahtzee.html?from=newsletter#play';
const t = { text: (key) => key };

const part = fc.nat(2 ** 32 - 1).map((number) => number.toString(36));
const seeds = fc.oneof(
  fc.tuple(part, part).map((parts) => parts.join('-')),
  fc.constant('daily-2031-03-14'),
);
const names = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 60, size: 'max' }),
  fc.constantFrom('🎲', '\u0001', '\ud800', '"').map((letter) => letter.repeat(40)),
);
const games = fc
  .record({ rules: fc.constantFrom(...SETS), seed: seeds, players: fc.tuple(names) })
  .map((options) => finish(new YahtzeeEngine(options)));

const linkOf = (engine) =>
  linkLine(t, { engine, id: 'game', practice: false }, { address: ADDRESS, takesChallenges: true }).split(' ').at(-1);

/** What a parameter holds, or nothing if it is refused in the proper way. */
function open(parameter) {
  try {
    return decodeChallenge(parameter);
  } catch (error) {
    expect(error).to.be.instanceOf(LinkError);
  }
}

describe("a challenge link's text", () => {
  it('gives any finished solo game’s rules, dice and score back, in under 300 characters', () => {
    const property = fc.property(games, (engine) => {
      const link = linkOf(engine);
      const { rules, seed, challenge } = decodeChallenge(parameterOf(link));
      expect(link.length).to.be.below(300);
      expect(finish(new YahtzeeEngine({ rules, seed })).toJSON().moves).to.eql(engine.toJSON().moves);
      expect([rules.id, challenge.total, challenge.assisted]).to.eql([
        engine.rules.id,
        engine.state.cards[0].total,
        false,
      ]);
    });
    check(property, 60);
  });

  it('keeps a name of up to 24 visible characters as it is', () => {
    const { rules } = new YahtzeeEngine();
    const visible = fc.string({ unit: fc.constantFrom(...'aZ9Åßح漢🎲<>&"\\%+/=.?#'), maxLength: 24, size: 'max' });
    const property = fc.property(visible, fc.string({ unit: 'binary' }), (name, seed) => {
      const link = { rules, seed, challenge: { name, total: 5, assisted: true } };
      expect(decodeChallenge(parameterOf(`https://example.org/?yahtzee=${encodeChallenge(link)}`))).to.eql(link);
    });
    check(property, 100);
  });

  it('is refused after any change, or means what it meant', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.string({ maxLength: 3 })), {
      minLength: 20,
      maxLength: 20,
    });
    const property = fc.property(games, edits, (engine, changes) => {
      const parameter = parameterOf(linkOf(engine));
      for (const [place, length, insertion] of changes) {
        const at = place % (parameter.length + 1);
        for (const changed of [
          parameter.slice(0, at),
          parameter.slice(0, at) + insertion + parameter.slice(at + length),
        ]) {
          const opened = open(changed);
          if (opened) expect(opened).to.eql(open(parameter));
        }
      }
    });
    check(property, 30);
  });

  it('is refused or gives a playable game, whatever is sent under a right checksum', () => {
    const property = fc.property(
      fc.nat(4),
      fc.jsonValue({ maxDepth: 2, stringUnit: 'grapheme-ascii' }),
      (field, value) => {
        const json = JSON.stringify(['yacht', 'seed', 'Ann', 100, false].with(field, value));
        const body = btoa(json).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
        const opened = open(`c1.${body}.${hashOf(body)}`);
        if (!opened) return;
        const { name, total, assisted } = opened.challenge;
        expect([typeof name, Number.isInteger(total) && total >= 0, typeof assisted]).to.eql([
          'string',
          true,
          'boolean',
        ]);
        finish(new YahtzeeEngine({ rules: opened.rules, seed: opened.seed }));
      },
    );
    check(property);
  });
});
