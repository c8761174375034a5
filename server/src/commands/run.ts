// Reads a command from the command line, and runs it.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isId } from '../../../src/online/protocol.js';
import { openDatabase } from '../database/open.js';
import type { Database } from '../database/schema.js';
import { Store } from '../database/store.js';
import { isPostgres, readDatabase } from '../options.js';
import type { Call, Command } from './command.js';
import { COMMANDS } from './index.js';

/** A command, and what was typed for it. */
export type CommandLine = Omit<Call, 'open'> & { readonly command: Command };

function usageOf(name: string): string {
  const { operands, flags = {} } = COMMANDS[name];
  return [name, ...operands, ...Object.entries(flags).map(([flag, value]) => `[--${flag} ${value}]`)].join(' ');
}

export const COMMANDS_HELP = `Usage: yahtzee-server COMMAND [--database WHERE]

${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${usageOf(name)}\n      ${summary}`)
  .join('\n')}

These work while the server runs.`;

/** Gives nothing if the arguments are the server's own flags. Throws an error that says what is wrong. */
export function readCommand(args: string[], env: NodeJS.ProcessEnv): CommandLine | 'help' | undefined {
  // People put --database on either side of the command's name.
  const start = args[0] === '--database' ? 2 : Number(args[0]?.startsWith('--database=') ?? 0);
  if ((args[start] ?? '-').startsWith('-')) return;
  if (args[start] === 'help' || args.includes('--help') || args.includes('-h')) return 'help';
  const name = Object.keys(COMMANDS).find((key) => key.split(' ').every((word, index) => word === args[start + index]));
  if (!name) throw new Error(`There is no such command. The commands are ${Object.keys(COMMANDS).join(', ')}.`);

  const command = COMMANDS[name];
  const flagNames = ['database', ...Object.keys(command.flags ?? {})];
  const { values, positionals } = parseArgs({
    // One id in 64 begins with a dash. After a space, it isn't taken for a flag.
    args: args.toSpliced(start, name.split(' ').length).map((arg) => (arg[0] === '-' && isId(arg) ? ` ${arg}` : arg)),
    options: Object.fromEntries(flagNames.map((flag) => [flag, { type: 'string' as const }])),
    allowPositionals: true,
  });
  const operands = positionals.map((operand) => operand.trim());
  if (operands.length !== command.operands.length || operands.includes('')) {
    throw new Error(`Write it as: yahtzee-server ${usageOf(name)}`);
  }
  const { database, ...flags } = values;
  return { command, operands, flags, where: readDatabase(database, env) };
}

export async function runCommand({ command, ...call }: CommandLine): Promise<void> {
  const { where } = call;
  if (!isPostgres(where) && !command.createsDatabase && !existsSync(where)) {
    throw new Error(`There is no database at ${resolve(where)}. Name the server's with --database.`);
  }
  let database: Database | undefined;
  async function open() {
    database ??= await openDatabase(where);
    // A command doesn't know the server's --keep-days, so to it no game that is still there has expired.
    return { database, store: new Store(database, Infinity) };
  }
  try {
    await command.run({ ...call, open });
  } finally {
    await database?.close();
  }
}
