import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { YahtzeeEngine } from 'yahtzee-elements/engine';

const script = ['--import', 'tsx', fileURLToPath(new URL('../../demo/terminal/play.ts', import.meta.url))];
const run = (args, input) => spawnSync(process.execPath, [...script, ...args], { input, encoding: 'utf8' });

/** An id of a box or of a rule set. On screen their names have capitals, and no hyphens. */
const INTERNAL_ID =
  /\b(ones|twos|threes|fours|fives|sixes|yahtzee|chance|simple|official|yatzy|yacht|[a-z]+-(kind|house|straight|pairs?|joker))\b/;

/** What the game prints for this input, which must hold no id. Seed 42 opens with 4 4 4 2 2. */
function play(input, args = ['simple', '42']) {
  const { status, stdout, stderr } = run(args, input);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  // What follows a question on its line is the echo of what was typed.
  assert.doesNotMatch(stdout.replace(/^(Roll which|Fill which).*$/gm, ''), INTERNAL_ID);
  return stdout;
}

const count = (text, pattern) => text.match(pattern)?.length ?? 0;
const rolls = (text) => [...text.matchAll(/^Roll \d+ of \d+: (.*)$/gm)].map(([, faces]) => faces);

for (const rules of ['simple', 'official', 'free-joker', 'yatzy', 'yacht', 'maxi-yatzy', 'triple']) {
  test(`plays a whole game of ${rules} to the engine's total, with the card each turn`, () => {
    const engine = new YahtzeeEngine({ rules, seed: 'whole' });
    const dice = [];
    engine.subscribe((state, { type }) => type === 'roll' && dice.push(state.dice.join(' ')));
    let input = '';
    while (engine.state.status !== 'over') {
      engine.roll();
      for (const index of [1, 3, 4]) engine.hold(index);
      engine.roll();
      engine.roll();
      const [id] = Object.keys(engine.state.options);
      engine.score(id);
      input += `1 3${rules === 'maxi-yatzy' ? ' 6' : ''}\nall\n${id}\n`;
    }
    const output = play(input, [rules, 'whole']);
    assert.deepEqual(rolls(output), dice);
    assert.equal(count(output, / Total +\d+$/gm), engine.state.round + 1);
    assert.equal(output.split('\n').at(-2), `Grand total: ${engine.state.cards[0].total}`);
  });
}

test('counts saved rolls into a turn, and lets them be used', () => {
  const output = play(`\nchance\n${'all\n'.repeat(4)}`, ['Maxi Yatzy', '42']);
  assert.match(output, /^Saved rolls: 2\.$/m);
  assert.match(output, /^Roll 5 of 5: (\d ){5}\d$/m);
});

test('takes a box with its column, and asks for the column if it is left out', () => {
  const output = play('\nfours\nfours x2\n\nsixes 3\n\nch*3\n\n14\n', ['Triple', '42']);
  assert.match(output, /That could be Fours x1 \(box 4\) or Fours x2 \(box 17\) or Fours x3 \(box 30\)\./);
  assert.deepEqual(output.match(/^\w+ x\d(?=: )/gm), ['Fours x2', 'Sixes x3', 'Chance x3', 'Aces x2']);
  assert.match(output, /^ {2}Fours +\(4\) +\. +\(17\) +24 +\(30\) +\.$/m);
});

test('draws the dice, and numbers their places', () => {
  const picture = [
    '  +-------+ +-------+ +-------+ +-------+ +-------+',
    '  | o   o | | o   o | | o   o | | o     | | o     |',
    '  |       | |       | |       | |       | |       |',
    '  | o   o | | o   o | | o   o | |     o | |     o |',
    '  +-------+ +-------+ +-------+ +-------+ +-------+',
    '     #1        #2        #3        #4        #5',
  ];
  assert.ok(play('').includes(picture.join('\n')));
});

test('draws as many pips as each face has', () => {
  const output = play('all\n'.repeat(9), ['{"extends":"simple","dice":1,"rolls":10}', '3']);
  const drawn = [...output.matchAll(/^Roll \d+ of 10: (\d)\n((?: +[+|].*\n){5})/gm)];
  assert.equal(new Set(drawn.map(([, face]) => face)).size, 6);
  for (const [, face, picture] of drawn) assert.equal(count(picture, /o/g), Number(face));
});

test('reads places however they are typed', () => {
  const expected = rolls(play('4 5\n'));
  assert.match(expected[1], /^4 4 4 /);
  for (const input of ['45\n', ' 5, 4,\r\n', '#4;#5', '\ufeff4 5\n']) assert.deepEqual(rolls(play(input)), expected);
});

test('takes a box by number, id, name or the start of one, and shows it on the next card', () => {
  for (const answer of ['9', 'full-house', ' Full  House ', 'FU']) {
    assert.match(play(`\n${answer}\n`), /Full House: 25\.\n\n=== Round 2 of 13 ===\n[^=]*Full House +25\n/);
  }
  assert.match(play('none\n1\n'), /^Aces: 0\.$/m);
});

test('asks again after a bad choice of dice, and spends no roll', () => {
  const bad = ['6', '0', '10', 'x', '1.5', '-1', '2 2', ','];
  const output = play(`${bad.join('\n')}\n`);
  assert.equal(count(output, /by its place from 1 to 5/g), bad.length);
  assert.deepEqual(rolls(output), ['4 4 4 2 2']);
});

test('asks again after a bad, unclear or written box', () => {
  const output = play('\n\n14\nsevens\nfour\nfours\n\nfours\nchance\n');
  assert.equal(count(output, /from 1 to 13, or its name/g), 3);
  assert.match(
    output,
    /could be Fours \(box 4\) or Four of a Kind \(box 8\)[^]*Fours: 12\.[^]*Fours is already written[^]*Chance: \d+\./,
  );
});

const TYPED_NAMES = {
  simple: {
    Aces: ['1', '#1', '1s', "1's", '1’s', 'ones', 'one', 'ace', 'a'],
    Twos: ['2', '2s', 'two'],
    Threes: ['3', '3.', '3s', 'threes'],
    Fours: ['4', '4s', '4 s'],
    Fives: ['5', '5s', 'five'],
    Sixes: ['6', '6s', 'six'],
    'Three of a Kind': ['7', '3 of a kind', '3k', '3 K', '3 kind', '3oak', '3-of-a-kind', 'three kind', '3x', 'trips'],
    'Four of a Kind': ['8', '4 of a kind', '4k', '4 kind', '4 of kind', 'fourofakind', 'four-of-a-kind', 'quads'],
    'Full House': ['9', 'fh', 'fullhouse', 'house', 'full'],
    'Small Straight': ['10', 'sm straight', 'Sm. Straight', 'sm str', 'small', 'sm', 'ss', 'little straight'],
    'Large Straight': ['11', 'lg straight', 'lg', 'lrg str', 'ls', 'big straight'],
    Yahtzee: ['12', 'y', 'yatzy', 'yahtzee!', '5 of a kind', '5k', 'five of a kind'],
  },
  yatzy: {
    Ones: ['1', '1s', 'aces'],
    Twos: ['2', '2s'],
    'One Pair': ['7', 'pair', '1 pair', '1p', '2 of a kind'],
    'Two Pairs': ['8', '2 pairs', 'two pair', '2p'],
    'Three of a Kind': ['9', '3k'],
    Yatzy: ['15', 'yahtzee', '5k'],
  },
};

for (const [rules, names] of Object.entries(TYPED_NAMES)) {
  test(`takes the names that people type under the ${rules} rules, and a number as a place on the card`, () => {
    // Once a box is written, each name for it is refused by its label, so one game can try them all.
    const fill = Object.keys(names).map((label) => `\n${label}\n`);
    const output = play(`${fill.join('')}\n${Object.values(names).flat().join('\n')}\n`, [rules, '42']);
    const understood = [...output.matchAll(/name\) (.*)\n(.*) is already written/g)].map((match) => match.slice(1));
    assert.deepEqual(
      understood,
      Object.entries(names).flatMap(([label, typed]) => typed.map((name) => [name, label])),
    );
  });
}

test('writes no box for a name that is unclear or names none', () => {
  const [unclear, unknown] = [
    ['straight', 'kind', 'three', 's'],
    ['0', '-1', '1.5', '1 2', '7s', '6k', '33k', '2 pairs', 'constructor', '!'],
  ];
  const output = play(`\n${[...unclear, ...unknown].join('\n')}\n`);
  assert.equal(count(output, /^That could be /gm), unclear.length);
  assert.equal(count(output, /^Type a box's number/gm), unknown.length);
  assert.match(output, /Stopped in round 1\./);
});

test('names a house box by its label, never by its id', () => {
  const box = { id: 'x-17', label: 'Three Pairs', section: 'lower', pattern: { type: 'any' }, score: 30 };
  const rules = JSON.stringify({ extends: 'simple', categories: [box, 'chance'] });
  const output = play('\n3 pairs\n\n?\n1\n', [rules, '42']);
  assert.match(output, /Rules: House rules\.[^]*Three Pairs: 30\.[^]*Three Pairs is already written/);
  assert.doesNotMatch(output, /x-17/);
});

/** With this seed, these answers roll a Yahtzee in each of the first three rounds. The second and third are sixes. */
const LUCKY = { seed: '18572', first: '3 4 5\n3 4\n', second: '3 4 5\n\n', third: '2 5\n2 5\n' };
const round = (output, number) => output.split(/^=== .* ===$/m)[number];

test('names a forced joker, says where it must go, and mentions the 100 points before and after', () => {
  const { seed, first, second, third } = LUCKY;
  const output = play(`${first}yahtzee\n${second}?\nfh\n6s\n${third}?\n1s\nlg straight\n`, ['official', seed]);
  assert.match(round(output, 0), /each further one earns a 100-point bonus/);
  assert.doesNotMatch(round(output, 1), /joker/);
  assert.match(round(output, 1), /Yahtzee: 50\.\nFrom now on, each further Yahtzee earns a 100-point bonus\./);

  assert.match(round(output, 2), /is a joker\. It must go in Sixes\.\nThese dice earn a 100-point .*\nRoll which/);
  assert.match(round(output, 2), /Sixes +30 {2}open\n.*Three of a Kind +- {2}open, but not for this joker\n/);
  assert.match(round(output, 2), /This joker can't go in Full House\. It must go in Sixes\.\nFill which box/);
  assert.match(round(output, 2), /Sixes: 30\.\nYou earn the 100-point Yahtzee bonus\./);

  assert.match(round(output, 3), /is a joker\. It must go in Three of a Kind, .* or Chance\./);
  assert.match(round(output, 3), /Full House +25 {2}open\n.*Straight +30 {2}open\n.*Straight +40 {2}open\n/);
  assert.match(round(output, 3), /Large Straight: 40\.\nYou earn the 100-point Yahtzee bonus\./);
  assert.match(output, /Total so far: 320\n$/);
});

test('names a free joker, and no joker or 100 points under rules that have none', () => {
  const input = `${LUCKY.first}yahtzee\n${LUCKY.second}?\nchance\n`;
  const free = play(input, ['Free joker', LUCKY.seed]);
  assert.match(
    free,
    /Rules: Free joker\.[^]*is a joker\. It may go in any open box\.[^]*Chance: 30\.\nYou earn the 100/,
  );
  assert.doesNotMatch(play(input, ['simple', LUCKY.seed]), /joker|100/);
});

test('says why a joker earns no bonus after a 0 in the Yahtzee box', () => {
  const output = play(`\nyahtzee\n${LUCKY.second}sixes\n`, ['official', LUCKY.seed]);
  assert.match(
    output,
    /Yahtzee: 0\.\n\n[^]*is a joker\..*\nThere is no 100-point bonus, because your Yahtzee box holds 0/,
  );
  assert.doesNotMatch(output, /You earn/);
});

test('names the joker and the bonuses on the last box', () => {
  const rules = { extends: 'official', categories: ['yahtzee', 'sixes'], upperBonus: { threshold: 30, points: 35 } };
  const output = play(`${LUCKY.first}yahtzee\n${LUCKY.second}sixes\n`, [JSON.stringify(rules), LUCKY.seed]);
  assert.match(round(output, 2), /is a joker[^]*earn the 100-point Yahtzee bonus\.\nYou earn the 35-point upper bonus/);
  assert.match(output, /Grand total: 215\n$/);
});

test('reports on the dice and on which boxes are open, at either question, and asks again', () => {
  const output = play('?\n\nreport\n9\n?\n');
  assert.equal(
    count(round(output, 1), /^Face {3}1 {2}2 {2}3 {2}4 {2}5 {2}6\nCount {2}0 {2}2 {2}0 {2}3 {2}0 {2}0$/gm),
    2,
  );
  assert.equal(count(round(output, 1), /^ {2}9 {2}Full House +25 {2}open$/gm), 2);
  assert.equal(count(round(output, 2), / open$/gm), 12);
  assert.match(round(output, 2), /Full House +- {2}written, with 25$/m);
});

test('ends cleanly at the end of input, or on q, at either question', () => {
  for (const input of ['', '\n', 'q\n\n9\n', '\nQuit\n9\n']) {
    assert.match(play(input), /\nStopped in round 1\. Total so far: 0\n$/);
  }
  assert.match(play('\n9'), /\nStopped in round 2\. Total so far: 25\n$/);
});

test('exits after the last box while its input is still open', { timeout: 60_000 }, async (t) => {
  const child = spawn(process.execPath, [...script, '{"extends":"simple","categories":["chance"]}'], {
    signal: t.signal,
  });
  child.stdin.write('\nchance\n');
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

test('plays the simple rules by default, and prints a seed that repeats the game', () => {
  const output = play('all\n', []);
  const [, seed] = /Rules: Simple\. Seed: (\S+)\.\n/.exec(output);
  assert.equal(play('all\n', ['Simple', seed]), output);
});

test('names the tenth die, and shows high faces as numerals', () => {
  const output = play('10\n', ['{"extends":"simple","dice":10,"sides":20}', '42']);
  assert.match(rolls(output)[1], /^11 13 13 6 4 11 5 20 17 /);
  assert.match(output, /\| +20 +\|/);
});

test('explains its arguments on request, and when they are wrong', () => {
  assert.match(play('', ['--help']), /^Usage: /);
  for (const args of [['poker'], ['free', 'joker'], ['{'], ['{"extends":"simple","dice":99}'], ['simple', '1', '2']]) {
    const { status, stdout, stderr } = run(args, '');
    assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
    assert.match(stderr, /^.+\nUsage: /);
  }
});
