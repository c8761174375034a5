import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { freePort, Program } from '../../../scripts/lib/processes.js';
import { readText } from '../../../scripts/lib/project.js';

/**
 * Starts Caddy in front of the server at this URL, with the Caddyfile of server/deploy/. It listens on loopback, makes its
 * own certificate for localhost, and writes only in the folder. Node trusts it given `ca`, and a browser needs
 * `ignoreHTTPSErrors`.
 */
export async function caddyIn(folder, serverURL) {
  const home = join(folder, 'caddy');
  mkdirSync(home);
  const port = await freePort();
  const settings = `{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port ${port}
    http_port ${await freePort()}
  }\n`;
  const site = readText('server/deploy/Caddyfile')
    .replace('games.example.org', 'localhost')
    .replace('127.0.0.1:8787', new URL(serverURL).host);
  if (!site.includes('\nlocalhost {') || site.includes(':8787 ')) throw new Error('The Caddyfile has other addresses.');
  writeFileSync(join(home, 'Caddyfile'), settings + site);
  const env = { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const program = new Program('caddy', ['run', '--config', 'Caddyfile', '--adapter', 'caddyfile'], { cwd: home, env });

  const url = `https://localhost:${port}`;
  const rootFile = join(home, 'caddy/pki/authorities/local/root.crt');
  const answers = (resolve) =>
    get(`${url}/health`, { ca: readFileSync(rootFile), family: 4, agent: false }, (response) =>
      resolve(response.resume()),
    ).on('error', () => resolve(false));
  await program.until(() => existsSync(rootFile) && new Promise(answers));
  return { url, ca: readFileSync(rootFile), stop: () => program.end('SIGKILL') };
}
