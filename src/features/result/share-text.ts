import { withParameter } from '../../elements/shared/links.js';
import type { LinkTarget } from '../../elements/shared/sharing.js';
import { cleanName } from '../../engine/clean-name.js';
import type { YahtzeeEngine } from '../../engine/engine.js';
import { playerInTurn } from '../../engine/position.js';
import { replay } from '../../engine/replay.js';
import { dailyDate, MAX_SEED_LENGTH, seededRoller } from '../../engine/seed.js';
import type { Translator } from '../../i18n/translator.js';
import { columnsOf } from '../../rules/columns.js';
import { playersOf, typedName } from '../../state/names.js';
import { sentences, standing } from '../../state/sentences.js';
import { encodeChallenge } from '../../storage/challenge-link.js';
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

/** The link, after an invitation if it is a challenge. */
function linkLines(t: Translator, { engine, practice }: Game, { address, takesChallenges }: LinkTarget): string[] {
  if (!address) return [];
  if (!takesChallenges || !canBeReplayed(engine)) return [withParameter(address)];
  const { seed, assisted } = engine;
  const challenge = {
    name: cleanName(typedName(engine.players, 0)),
    total: engine.state.cards[0].total,
    assisted: !!assisted || practice,
  };
  return [
    `${t.text('shareInvitation')} ${withParameter(address, encodeChallenge({ rules: engine.rules, seed, challenge }))}`,
  ];
}

/** A finished game's result, as text that gives no dice away. With an address, it ends in a link. */
export function shareText(t: Translator, game: Game, target: LinkTarget): string {
  const { engine, practice, challenge } = game;
  const { state, rules } = engine;
  const { seed, assisted } = engine;
  const date = dailyDate(seed);
  const rulesName = t.text(`rules:${rules.id}`);
  const title = date ? t.text('shareText', { date, rules: rulesName }) : t.text('shareTitle', { rules: rulesName });
  const notes = [practice && t.text('practice'), assisted && t.text('assisted')].filter(Boolean);
  // Whoever reads this is not the "you" of the screen.
  const result = sentences(
    standing(t, playersOf(game), state, { addressPlayer: false }),
    ...notes.map((note) => `(${note})`),
  );
  const marks = state.cards.map(({ boxes }) =>
    columnsOf(rules)
      .map(({ categories }) => categories.map(({ id }) => (boxes[id] ? '●' : '○')).join(''))
      .join(' '),
  );
  const answer = challenge ? [t.text('toBeat', { total: challenge.total })] : [];
  return [title, result, ...marks, ...answer, ...linkLines(t, game, target)].join('\n');
}
