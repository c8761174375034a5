import { withParameter } from '../../elements/shared/links.js';
import type { LinkTarget } from '../../elements/shared/sharing.js';
import type { YahtzeeEngine } from '../../engine/engine.js';
import { playerInTurn } from '../../engine/position.js';
import { replay } from '../../engine/replay.js';
import { MAX_SEED_LENGTH, seededRoller } from '../../engine/seed.js';
import type { Translator } from '../../i18n/translator.js';
import { encodeChallenge, scoreOf } from '../../storage/challenge-link.js';
import type { Game } from '../../storage/game.js';

/** Whether somebody else can be given the same dice: one person played, and every face came from the seed. */
function canBeReplayed(engine: YahtzeeEngine): boolean {
  const { rules, players } = engine;
  const { seed, moves } = engine;
  if (players.length > 1 || players[0].computer || seed.length > MAX_SEED_LENGTH) return false;
  const roller = seededRoller(seed);
  return [...replay(rules, 1, moves)].every(({ before, move }) => {
    if (move.type !== 'roll') return move.type !== 'enter';
    const die = {
      round: before.turn + 1,
      player: playerInTurn(before),
      roll: before.roll + 1,
      sides: rules.sides,
    };
    return move.faces.every((face, index) => before.held.includes(index) || face === roller({ ...die, index }));
  });
}

/** The link, after an invitation if it is a challenge or the answer to one. There is none without an address. */
export function linkLine(t: Translator, game: Game, { address, takesChallenges }: LinkTarget): string | undefined {
  const { engine, challenge: answers } = game;
  if (!address) return;
  // A server's dice don't come from the seed, which is the game's id there, even where a few happen to match.
  if (!takesChallenges || game.online || !canBeReplayed(engine)) return withParameter(address);
  const parameter = encodeChallenge({ rules: engine.rules, seed: engine.seed, challenge: scoreOf(game), answers });
  return `${t.text(answers ? 'shareAnswer' : 'shareInvitation')} ${withParameter(address, parameter)}`;
}
