// The organiser's commands for leagues.
import { sql } from 'kysely';
import { quote } from '../../../src/rules/error.js';
import { fromLink, type Call, type Command } from '../commands/command.js';
import { readDay } from './calendar.js';
import { writeCsv } from './csv.js';
import { findLeague, planLeague, setClosed, type LeagueRow } from './leagues.js';
import { endMembership } from './members.js';
import { purgeLeagues } from './purge.js';

/** Opens the league whose id or link is the first operand. */
async function openLeague({ operands, open }: Call, player?: string) {
  const { store } = await open();
  return { store, league: await findLeague(store, fromLink(operands[0]).replace(/^league\./, ''), player) };
}

function readRules(text: string): unknown {
  try {
    return text.trim().startsWith('{') ? JSON.parse(text) : text.trim();
  } catch (error) {
    throw new Error(`--rules is not valid JSON. ${(error as Error).message}`, { cause: error });
  }
}

const create: Command = {
  summary: "Makes a league of the site's own, and prints its id. The defaults are official and this machine's zone.",
  operands: ['NAME'],
  flags: { rules: 'RULES', 'time-zone': 'ZONE' },
  createsDatabase: true,
  async run({ operands: [name], flags, open }) {
    const timeZone = flags['time-zone'] ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
    const { id, insert } = planLeague({ name, rules: readRules(flags.rules ?? 'official'), timeZone }, null);
    const { store } = await open();
    await store.write(insert);
    // A script gets the id alone.
    console.log(id);
    console.error(`Its days turn at midnight in ${timeZone}. Its link is your page with ?yahtzee=league.${id}`);
  },
};

const list: Command = {
  summary: "Lists the leagues, with the site's own first.",
  operands: [],
  async run({ open }) {
    const { store } = await open();
    const leagues = await store.read(
      sql<LeagueRow>`select * from leagues where is_deleted = 0 order by owner is not null, size desc, name`,
    );
    const rows = leagues.map(({ id, owner, size, is_closed, rules, time_zone, name }) => {
      const rulesId = rules.startsWith('{') ? 'house' : JSON.parse(rules);
      return [id, owner ?? 'site', `${size}`, is_closed ? 'closed' : 'open', rulesId, time_zone, name];
    });
    rows.unshift(['ID', 'OWNER', 'MEMBERS', 'STATE', 'RULES', 'TIME ZONE', 'NAME']);
    const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
    for (const row of rows)
      console.log(
        row
          .map((cell, column) => cell.padEnd(widths[column]))
          .join('  ')
          .trimEnd(),
      );
  },
};

const exportTables: Command = {
  summary: "Prints a league's tables as CSV: those of each day, or of each week, or that of all time.",
  operands: ['ID'],
  flags: { period: 'day|week|all', from: 'DATE' },
  async run(call) {
    const { period = 'day', from } = call.flags;
    if (period !== 'day' && period !== 'week' && period !== 'all') {
      throw new Error(`--period must be day, week or all, not ${quote(period)}.`);
    }
    if (from && period === 'all') throw new Error('All time has no first day, so leave out --from.');
    const { store, league } = await openLeague(call);
    await writeCsv(store, { league: league.id, period, from: from ? readDay(from.trim()) : 0 }, process.stdout).catch(
      // A reader such as `head` may stop early.
      (error) => error.code === 'EPIPE' || Promise.reject(error),
    );
  },
};

const remove: Command = {
  summary: 'Removes a member from a league for good. The last column of the export has their id.',
  operands: ['ID', 'PLAYER'],
  async run(call) {
    const [, player] = call.operands;
    const { store, league } = await openLeague(call, player);
    if (!league.status) throw new Error(`No player with the id ${player} has been in this league.`);
    await endMembership(store, league.id, player, 'removed');
    console.log(`Removed ${player} from ${league.name}.`);
  },
};

const closing = (isClosed: boolean): Command => ({
  summary: isClosed ? 'Closes a league to new members.' : 'Opens it to them again.',
  operands: ['ID'],
  async run(call) {
    const { store, league } = await openLeague(call);
    await setClosed(store, league.id, isClosed);
    console.log(`${isClosed ? 'Closed' : 'Opened'} ${league.name}.`);
  },
});

const deleteLeague: Command = {
  summary: 'Deletes a league, with its tables and its tries.',
  operands: ['ID'],
  async run(call) {
    const { store, league } = await openLeague(call);
    await store.write(sql`update leagues set is_deleted = 1 where id = ${league.id}`);
    console.log(`Deleted ${league.name}.`);
    await purgeLeagues(store);
  },
};

export const LEAGUE_COMMANDS: Readonly<Record<string, Command>> = {
  'league create': create,
  'league list': list,
  'league export': exportTables,
  'league remove': remove,
  'league close': closing(true),
  'league open': closing(false),
  'league delete': deleteLeague,
};
