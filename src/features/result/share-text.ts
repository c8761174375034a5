import { senderName } from '../../elements/shared/sender-name.js';
import type { LinkTarget } from '../../elements/shared/sharing.js';
import { duelWords } from '../../elements/shared/standings.js';
import { dailyDate } from '../../engine/seed.js';
import type { Translator } from '../../i18n/translator.js';
import { times } from '../../rules/data.js';
import { displayNames, playersOf } from '../../state/names.js';
import { sentences, standing } from '../../state/sentences.js';
import type { Grade } from './analysis.js';
import type { ResultFacts } from './facts.js';
import { streakWords } from './result-words.js';
import { linkLine } from './share-link.js';

/** Red has another shape, for those who can't tell it from green. */
const MARKS: Record<Grade, string> = { good: '🟩', fair: '🟨', poor: '🔻' };
/** A phone's messenger breaks a longer row wherever it likes. */
const MAX_MARKS_IN_ROW = 15;

/** A mark for each round, in rows of equal length. */
function markRows(rounds: readonly Grade[]): string[] {
  const count = Math.ceil(rounds.length / MAX_MARKS_IN_ROW);
  const length = Math.ceil(rounds.length / count);
  const marks = rounds.map((grade) => MARKS[grade]);
  return times(count, (row) => marks.slice(row * length, (row + 1) * length).join(''));
}

/** The outcome, and the totals with their marks. Whoever reads them is not the "you" of the screen. */
function scoreLines(t: Translator, { game, summary: { analysis } }: ResultFacts): string[] {
  const { engine, practice, challenge } = game;
  const { cards, winners } = engine.state;
  const players = playersOf(game);
  const notes = [practice && t.text('practice'), engine.assisted && t.text('assisted')];
  const noted = (line: string, words = notes): string => sentences(line, ...words.map((note) => note && `(${note})`));
  const result = standing(t, players, engine.state, { addressPlayer: false });
  const rows = displayNames(t, players, { addressPlayer: false }).map((name, seat) => ({
    name: t.isolate(name),
    total: cards[seat].total,
    rounds: analysis?.plays[seat].rounds ?? [],
    notes: challenge ? notes : [],
  }));

  if (rows.length === 1 && !challenge) {
    const [{ rounds }] = rows;
    const count = rounds.filter((grade) => grade === 'good').length;
    const key = analysis ? [t.text('shareRounds', { count, rounds: rounds.length })] : [];
    return [noted(result), ...markRows(rounds), ...key];
  }
  const sender = challenge && {
    name: senderName(t, challenge, 'challenger'),
    total: challenge.total,
    rounds: [],
    notes: [challenge.assisted && t.text('assisted')],
  };
  return [
    sender ? duelWords(t, rows[winners[0]], sender) : noted(result),
    ...[...rows, ...(sender ? [sender] : [])]
      .sort((a, b) => b.total - a.total)
      .flatMap((row) => [
        noted(t.text('figuresOf', { name: row.name, figures: row.total }), row.notes),
        ...markRows(row.rounds),
      ]),
  ];
}

/**
 * A finished game's result, as text that gives no dice away: the marks are for choices, and without the solver they are
 * left out. With an address, it ends in a link.
 */
export function shareText(t: Translator, facts: ResultFacts, target: LinkTarget): string {
  const { game } = facts;
  const date = dailyDate(game.engine.seed);
  const rules = t.text(`rules:${game.engine.rules.id}`);
  const title = date ? t.text('shareText', { date, rules }) : t.text('shareTitle', { rules });
  const league = game.online?.league;
  const subtitle = league && `${t.isolate(league.name)} · ${t.date(league.day)}`;
  const streak = streakWords(t, facts);
  return [title, subtitle, ...scoreLines(t, facts), streak && `🔥 ${streak}`, linkLine(t, game, target)]
    .filter(Boolean)
    .join('\n');
}
