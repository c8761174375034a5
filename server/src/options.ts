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
  /** Whether every route under /v1 needs a member's token. */
  membersOnly: boolean;
  /** The secret with which a site signs its members' tokens. */
  memberSecret?: string;
  /** Where notifications may be sent, besides the browser makers' push services. */
  pushOrigins: string[];
  /** For how many days of uptime an idle game's log is kept. */
  keepDays: number;
  metricsPort?: number;
}

export const KEEP_DAYS = 30;
const MAX_KEEP_DAYS = 36_500;
/** HS256 asks for a key that is as long as its hash. */
const MIN_SECRET_BYTES = 32;

export const HELP = `Usage: yahtzee-server [flags]

  --port NUMBER      YAHTZEE_PORT           The port, or 0 for any free one. The default is 8787.
  --host ADDRESS     YAHTZEE_HOST           The address to listen on. The default is 127.0.0.1.
  --database WHERE   YAHTZEE_DATABASE       An SQLite file or a postgres:// URL. The default is yahtzee.db.
  --origin ORIGINS   YAHTZEE_ORIGIN         The sites that may call it, separated by commas. The default is any.
  --trust-proxy WHO  YAHTZEE_TRUST_PROXY    How many proxies are in front, or their addresses and ranges, separated by
                                            commas. Alone it means 1. The default is one proxy on this machine.
  --no-rate-limit    YAHTZEE_NO_RATE_LIMIT  Lifts the limits on rates and streams, for benchmarks.
  --keep-days DAYS   YAHTZEE_KEEP_DAYS      How long an idle game's log is kept. The default is ${KEEP_DAYS}.
                     YAHTZEE_MEMBER_SECRET  The secret that signs your site's member tokens, of 32 bytes or more.
  --members-only     YAHTZEE_MEMBERS_ONLY   Lets nobody play online without such a token.
  --push-origin URL  YAHTZEE_PUSH_ORIGIN    Push services to allow besides the browsers' own, separated by commas.
  --metrics-port N   YAHTZEE_METRICS_PORT   A port for Prometheus metrics. The default is none.
  --help                                    Shows this text.

A flag beats its environment variable. The variable of a switch is true, false, 1 or 0.`;

const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  database: { type: 'string' },
  origin: { type: 'string', multiple: true },
  'trust-proxy': { type: 'string' },
  'no-rate-limit': { type: 'boolean' },
  'keep-days': { type: 'string' },
  'members-only': { type: 'boolean' },
  'push-origin': { type: 'string', multiple: true },
  'metrics-port': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//.test(database);

const isOrigin = (text: string): boolean => URL.canParse(text) && new URL(text).origin === text;
const isWebOrigin = (text: string): boolean => isOrigin(text) && /^https?:/.test(text);
const isWhole = (text: string, least: number, most: number): boolean =>
  /^\d+$/.test(text) && +text >= least && +text <= most;
const isPort = (text: string): boolean => isWhole(text, 0, 65535);

/** Reads --database, or else its variable. The error doesn't quote it, since a URL may hold a password. */
export function readDatabase(flag: string | undefined, env: NodeJS.ProcessEnv): string {
  const where = flag ?? (env.YAHTZEE_DATABASE || 'yahtzee.db');
  if (isPostgres(where) || (where && !where.includes('://'))) return where;
  const name = flag === undefined ? 'YAHTZEE_DATABASE' : '--database';
  throw new Error(`${name} must be the path of an SQLite file, or a URL that starts with postgres://.`);
}

/** The secret has no flag, because every user of a machine can read a command line. */
function readMemberSecret({ YAHTZEE_MEMBER_SECRET: secret }: NodeJS.ProcessEnv, isNeeded: boolean): string | undefined {
  const advice = `at least ${MIN_SECRET_BYTES} bytes. "openssl rand -hex 32" makes one.`;
  if (!secret && isNeeded) throw new Error(`--members-only needs a secret in YAHTZEE_MEMBER_SECRET, of ${advice}`);
  if (secret && Buffer.byteLength(secret) < MIN_SECRET_BYTES)
    throw new Error(`YAHTZEE_MEMBER_SECRET must have ${advice}`);
  return secret || undefined;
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
    throw new Error(`${flag in values ? `--${flag}` : variable} must be ${wanted}, not "${text}".`);
  }
  const isOn = (flag: keyof typeof FLAGS) =>
    /true|1/.test(read(flag, '0', 'true, false, 1 or 0', (text) => /^(true|false|1|0)$/.test(text)));
  const split = (text: string) => text.split(',').map((origin) => origin.trim().replace(/\/$/, ''));

  const readOrigins = (flag: keyof typeof FLAGS, fallback: string, isValid: (origin: string) => boolean) =>
    split(
      read(flag, fallback, 'origins such as https://example.org, with no path', (text) => split(text).every(isValid)),
    );
  const aPort = 'a whole number from 0 to 65535';

  const origins = readOrigins('origin', '*', (origin) => origin === '*' || isOrigin(origin));
  const membersOnly = isOn('members-only');
  const metricsPort = read('metrics-port', '', aPort, (text) => !text || isPort(text));
  return {
    port: +read('port', '8787', aPort, isPort),
    host: read('host', '127.0.0.1', 'an address such as 0.0.0.0', (text) => /^[\w.:%-]+$/.test(text)),
    database: readDatabase(values.database, env),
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
    membersOnly,
    memberSecret: readMemberSecret(env, membersOnly),
    pushOrigins: readOrigins('push-origin', '', (origin) => !origin || isWebOrigin(origin)).filter(Boolean),
    keepDays: +read('keep-days', `${KEEP_DAYS}`, `a whole number from 1 to ${MAX_KEEP_DAYS}`, (text) =>
      isWhole(text, 1, MAX_KEEP_DAYS),
    ),
    metricsPort: metricsPort ? +metricsPort : undefined,
  };
}
