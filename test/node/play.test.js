import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Hand, YahtzeeEngine } from 'yahtzee-elements/engine';

const script = ['--import', 'tsx', fileURLToPath(new URL('../../demo/terminal/play.ts', import.meta.url))];
const run = (args, input) => spawnSync(process.execPath, [...script, ...args], { input, encoding: 'utf8' });

/** What the game prints for this input. Seed 42 opens with 4 4 4 2 2. */
function play(input, args = ['simple', '42']) {
  const { status, stdout, stderr } = run(args, input);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  return stdout;
}

const count = (text, pattern) => text.match(pattern)?.length ?? 0;
const rolls = (text) => [...text.matchAll(/^Roll \d+ of \d+: (.*)$/gm)].map(([, faces]) => faces);

for (const rules of ['simple', 'official', 'free-joker', 'yatzy', 'yacht']) {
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
      input += `1 3\nall\n${id}\n`;
    }
    const output = play(input, [rules, 'whole']);
    assert.deepEqual(rolls(output), dice);
    assert.equal(count(output, / Total +\d+$/gm), engine.state.round + 1);
    assert.equal(output.split('\n').at(-2), `Grand total: ${engine.state.cards[0].total}`);
  });
}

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
  assert.match(output, /could be Fours or Four of a Kind[^]*Fours: 12\.[^]*already written[^]*Chance: \d+\./);
});

test('asks again for a box that a joker may not take', () => {
  const rules = '{"extends":"official","dice":1,"rolls":1}';
  assert.match(play('yahtzee\nchance\n', [rules, '42']), /This joker can't go in "chance".*\nFill which box/);
});

test("prints the hand's report at either question, and asks again", () => {
  const output = play('?\n\nreport\n9\n');
  assert.equal(output.split(Hand.of([4, 4, 4, 2, 2]).report()).length - 1, 2);
  assert.match(output, /Full House: 25\./);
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
  const [, seed] = /Rules: simple\. Seed: (\S+)\.\n/.exec(output);
  assert.equal(play('all\n', ['Simple', seed]), output);
});

test('names the tenth die, and shows high faces as numerals', () => {
  const output = play('10\n', ['{"extends":"simple","dice":10,"sides":20}', '42']);
  assert.match(rolls(output)[1], /^11 13 13 6 4 11 5 20 17 /);
  assert.match(output, /\| +20 +\|/);
});

test('explains its arguments on request, and when they are wrong', () => {
  assert.match(play('', ['--help']), /^Usage: /);
  for (const args of [['poker'], ['{'], ['simple', '1', '2']]) {
    const { status, stdout, stderr } = run(args, '');
    assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
    assert.match(stderr, /^.+\nUsage: /);
  }
});
