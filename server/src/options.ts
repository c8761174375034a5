import { parseArgs } from 'node:util';
import { readProxies, type Proxies } from './proxies.js';

export interface Options {
  port: number;
  host: string;
  /** A PostgreSQL URL, or the path of an SQLite file. */
  database: string;
  /** The sites whose pages may call the server. With none, any may. */
  origins: string[];
  trustProxy: Proxies;
  rateLimit: boolean;
}

export const HELP = `Usage: yahtzee-server [flags]

  --port NUMBER      YAHTZEE_PORT           The port, or 0 for any free one. The default is 8787.
  --host ADDRESS     YAHTZEE_HOST           The address to listen on. The default is 127.0.0.1.
  --database WHERE   YAHTZEE_DATABASE       An SQLite file or a postgres:// URL. The default is yahtzee.db.
  --origin ORIGINS   YAHTZEE_ORIGIN         The sites that may call it, separated by commas. The default is any.
  --trust-proxy WHO  YAHTZEE_TRUST_PROXY    How many proxies are in front, or their addresses and ranges, separated by
                                            commas. Alone it means 1. The default is one proxy on this machine.
  --no-rate-limit    YAHTZEE_NO_RATE_LIMIT  Lifts the limits on rates and streams, for benchmarks.
  --help                                    Shows this text.

A flag beats its environment variable. The variable of a switch is true, false, 1 or 0.`;

const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  database: { type: 'string' },
  origin: { type: 'string', multiple: true },
  'trust-proxy': { type: 'string' },
  'no-rate-limit': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

export const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//.test(database);

function isOrigin(text: string): boolean {
  return text === '*' || (URL.canParse(text) && new URL(text).origin === text);
}

/** Reads the flags, and for each missing one its environment variable. Throws an error that says what is wrong. */
export function readOptions(args: string[], env: NodeJS.ProcessEnv): Options | 'help' {
  // `parseArgs` has no flag whose value may be left out.
  const isBare = (arg: string, index: number) => arg === '--trust-proxy' && (args[index + 1] ?? '-').startsWith('-');
  const { values } = parseArgs({
    args: args.map((arg, index) => (isBare(arg, index) ? `${arg}=1` : arg)),
    options: FLAGS,
  });
  if (values.help) return 'help';

  function read(flag: keyof typeof FLAGS, fallback: string, wanted: string, isValid: (text: string) => boolean) {
    const variable = `YAHTZEE_${flag.toUpperCase().replaceAll('-', '_')}`;
    const text = String(values[flag] ?? (env[variable] || fallback));
    if (isValid(text)) return text;
    // A database's URL may hold a password.
    const given = flag === 'database' ? '' : `, not "${text}"`;
    throw new Error(`${flag in values ? `--${flag}` : variable} must be ${wanted}${given}.`);
  }
  const isOn = (flag: keyof typeof FLAGS) =>
    /true|1/.test(read(flag, '0', 'true, false, 1 or 0', (text) => /^(true|false|1|0)$/.test(text)));
  const split = (text: string) => text.split(',').map((origin) => origin.trim().replace(/\/$/, ''));

  const origins = split(
    read('origin', '*', 'origins such as https://example.org, with no path', (text) => split(text).every(isOrigin)),
  );
  return {
    port: +read('port', '8787', 'a whole number from 0 to 65535', (text) => /^\d+$/.test(text) && +text <= 65535),
    host: read('host', '127.0.0.1', 'an address such as 0.0.0.0', (text) => /^[\w.:%-]+$/.test(text)),
    database: read(
      'database',
      'yahtzee.db',
      'the path of an SQLite file, or a URL that starts with postgres://',
      (text) => isPostgres(text) || (!!text && !text.includes('://')),
    ),
    origins: origins.includes('*') ? [] : origins,
    trustProxy: readProxies(
      read(
        'trust-proxy',
        'loopback',
        'a number of proxies, or addresses and ranges such as 10.0.0.0/8',
        (text) => readProxies(text) !== undefined,
      ),
    )!,
    rateLimit: !isOn('no-rate-limit'),
  };
}
