import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from '../../../scripts/lib/chromium.js';
import { freePort, Program } from '../../../scripts/lib/processes.js';
import { readText } from '../../../scripts/lib/project.js';

const TEMPORARY_FOLDERS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

const BLOCK = readText('server/deploy/nginx.conf');

/**
 * Starts nginx in front of these servers, with the block from server/deploy/. Requests take turns between the servers. Other
 * paths are files in `site/` of the folder.
 */
export async function nginxIn(folder, urls, idleLimit = 30_000) {
  const port = await freePort();
  const block = BLOCK.replace(/^ *server 127\.0\.0\.1:8787(.*)$/m, (_, rest) =>
    urls.map((url) => `server ${new URL(url).host}${rest}`).join('\n'),
  ).replace('server {', `server { listen 127.0.0.1:${port}; root site; proxy_read_timeout ${idleLimit}ms;`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off;
    master_process off;
    pid nginx.pid;
    events { worker_connections 2048; }
    http {
      access_log off;
      ${TEMPORARY_FOLDERS.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${block}
    }`,
  );
  // Only root has it on the PATH in Debian.
  const nginx = onPath('nginx') ?? ['/usr/sbin/nginx'].find(existsSync);
  if (!nginx) throw new Error('nginx is not installed.');
  const program = new Program(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const url = `http://127.0.0.1:${port}${/location (\S+)\/ /.exec(BLOCK)[1]}`;
  await program.until(() =>
    fetch(`${url}/health`).then(
      (response) => response.text(),
      () => false,
    ),
  );
  return { url, stop: () => program.end('SIGKILL') };
}
