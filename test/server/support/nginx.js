import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from '../../../scripts/lib/chromium.js';
import { freePort, launch } from './processes.js';

const TEMPORARY_FOLDERS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/**
 * Starts nginx in front of these servers, under a path prefix that it strips. Requests take turns between the servers,
 * and buffering is on, as it is by default.
 */
export async function nginxIn(folder, urls) {
  const port = await freePort();
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off;
    master_process off;
    pid nginx.pid;
    events { worker_connections 2048; }
    http {
      access_log off;
      ${TEMPORARY_FOLDERS.map((name) => `${name}_temp_path ${name};`).join(' ')}
      upstream yahtzee {
        ${urls.map((url) => `server ${new URL(url).host} max_fails=0;`).join(' ')}
      }
      server {
        listen 127.0.0.1:${port};
        location /yahtzee/ {
          proxy_pass http://yahtzee/;
          proxy_http_version 1.1;
          proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
          proxy_read_timeout 30s;
        }
      }
    }`,
  );
  // Only root has it on the PATH in Debian.
  const nginx = onPath('nginx') ?? ['/usr/sbin/nginx'].find(existsSync);
  if (!nginx) throw new Error('nginx is not installed.');
  const program = launch(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const url = `http://127.0.0.1:${port}/yahtzee`;
  await program.until(() =>
    fetch(`${url}/health`).then(
      (response) => response.text(),
      () => false,
    ),
  );
  return { url, stop: () => program.end('SIGKILL') };
}
