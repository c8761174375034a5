// The server as an organiser gets it: packed, installed outside the checkout, and behind Caddy.
import { mkdirSync, rmSync } from 'node:fs';
import { userInfo } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { exec, pack, scratchFolder } from '../../support/npm.js';
import { caddyIn } from './caddy.js';
import { launchServer } from './index.js';

/**
 * Carries out the tarball's own Dockerfile without a container, with a folder in place of the image's root. Its one
 * install is also the manual's. It gives the image's settings, and throws at an instruction that it doesn't know.
 */
function followDockerfile(tarball, folder) {
  const prefix = join(folder, 'usr/local');
  const PATH = [join(prefix, 'bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter);
  const image = { cwd: folder, env: { PATH }, installed: join(prefix, 'lib/node_modules/yahtzee-elements-server') };
  const npmSettings = [`prefix=${prefix}`, 'prefer_offline=true', 'engine_strict=true', 'audit=false', 'fund=false'];
  const ignore = () => {};
  const instructions = {
    FROM: ignore,
    USER: ignore,
    VOLUME: ignore,
    EXPOSE: ignore,
    WORKDIR: (path) => mkdirSync((image.cwd = join(folder, path)), { recursive: true }),
    COPY: (text) => exec(dirname(tarball), 'sh', '-c', `cp ${text.replace(/ \.\/$/, ' "$0"')}`, image.cwd),
    RUN(text) {
      const command = text.replace('chown node /', `chown ${userInfo().uid} ${folder}/`);
      exec(image.cwd, 'env', ...npmSettings.map((setting) => `npm_config_${setting}`), 'sh', '-c', command);
    },
    ENV(text) {
      const [name, value] = text.split('=');
      image.env[name] = value.replace(/^\//, `${folder}/`);
    },
    HEALTHCHECK: (text) => (image.healthCheck = JSON.parse(text.replace('CMD ', ''))),
    ENTRYPOINT: (text) => (image.entryPoint = JSON.parse(text)),
  };
  const dockerfile = exec(folder, 'tar', '-xOf', tarball, 'package/deploy/Dockerfile');
  for (const [, name, text] of dockerfile.matchAll(/^(\w+) (.+)$/gm)) instructions[name](text);
  return image;
}

/** Packs and installs the server, and starts it on SQLite behind Caddy. The caller must `stop()` it. */
export async function startPackedServer() {
  const folder = scratchFolder();
  let program, proxy, image;

  const start = async (options) =>
    (program = await launchServer([], {
      ...options,
      command: server.command,
      cwd: image.cwd,
      env: image.env,
    }).listening());

  const server = {
    /** The site's address, which is HTTPS. A browser needs `ignoreHTTPSErrors`. */
    url: '',
    /** The server's own address, for a plain client. */
    directURL: '',
    folder,
    /** The installed package's folder. */
    installed: '',
    command: '',

    /** Runs a program as `docker exec` would, such as `yahtzee-server backup FILE`, and gives its output. */
    exec: (...args) => exec(image.cwd, 'env', ...Object.entries(image.env).map((pair) => pair.join('=')), ...args),

    /** Runs the Dockerfile's health check, which throws if it fails. */
    checkHealth: () => server.exec(...image.healthCheck),

    /** Sends SIGTERM, and gives the exit status. */
    end: () => program.end(),

    /** Starts it again on the same port and database. It takes `{ clockAhead }`, in milliseconds. */
    async restart(options) {
      await program.end();
      await start(options);
    },

    async stop() {
      await Promise.all([program?.end('SIGKILL'), proxy?.stop()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };

  try {
    image = followDockerfile(pack(folder, '--workspace', 'server'), folder);
    // With no container around it, the server must keep to loopback and a free port.
    Object.assign(image.env, { YAHTZEE_HOST: '127.0.0.1', YAHTZEE_PORT: '0' });
    server.installed = image.installed;
    server.command = server.exec('which', ...image.entryPoint).trim();
    server.directURL = (await start()).url;
    image.env.YAHTZEE_PORT = new URL(server.directURL).port;
    proxy = await caddyIn(folder, server.directURL);
    server.url = proxy.url;
    return server;
  } catch (error) {
    await server.stop();
    throw error;
  }
}
