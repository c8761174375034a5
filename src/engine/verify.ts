import { record } from '../rules/data.js';
import { fail, quote, refuse } from '../rules/error.js';
import { resolveRules } from '../rules/resolve.js';
import type { Rules, RulesInput } from '../rules/types.js';
import { YahtzeeEngine } from './engine.js';
import { readSave } from './save.js';
import { checkSeed } from './seed.js';
import type { GameState, Save } from './types.js';

/** Nothing has a default and no key is ignored, because a slip here would accept the wrong games without a sign. */
function readOptions(options: unknown): { seed: string; rules: Rules } {
  const { seed, rules } = record('bad-rules', "verify's options", options, ['seed', 'rules']);
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    refuse('bad-seed', "verify's seed", 'a string or a number', seed);
  }
  if (rules === undefined) refuse('bad-rules', "verify's rules", "a rule set's id or house rules", rules);
  return { seed: checkSeed(String(seed)), rules: resolveRules(rules) };
}

function checkRules(played: Rules, expected: Rules): void {
  if (JSON.stringify(played) === JSON.stringify(expected)) return;
  const nameOf = ({ id }: Rules): string => (id === 'house' ? 'house rules' : `the ${quote(id)} rules`);
  const difference = played.id === expected.id ? 'other house rules' : `${nameOf(played)}, not ${nameOf(expected)}`;
  fail('bad-save', `The game was played by ${difference}.`);
}

/**
 * Gives the final state of a finished game whose rules are these and whose every face came from this seed. For any
 * other save it throws `bad-save` with the cause. It can't tell whether the player looked ahead or had help.
 */
export function verify(save: Save | string, options: { seed: string | number; rules: RulesInput }): GameState {
  const { seed, rules } = readOptions(options);
  const claimed = readSave(save);
  const played = YahtzeeEngine.fromJSON(claimed);
  checkRules(played.rules, rules);
  // The message names neither seed, since a server may pass it on to a player who isn't to know this one yet.
  if (claimed.seed !== seed) fail('bad-save', 'The game was played with another seed.');

  // The moves are legal. A second engine now makes the same choices, but rolls its own dice.
  const engine = new YahtzeeEngine({ rules, seed, players: played.players });
  for (const [index, move] of claimed.moves.entries()) {
    if (move.type === 'enter') fail('bad-save', `The dice at move ${index + 1} were entered, not rolled.`);
    if (move.type !== 'roll') {
      engine.apply(move);
      continue;
    }
    engine.roll({ keepHolds: move.keepHolds });
    if (engine.state.dice.some((face, die) => face !== move.faces[die])) {
      fail('bad-save', `The dice at move ${index + 1} did not come from the seed.`);
    }
  }
  if (engine.state.status !== 'over')
    fail('bad-save', `The game is not finished: it is in round ${engine.state.round}.`);
  return engine.state;
}
