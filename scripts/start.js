// `npm start`: serves the demo from the source, with a server for online play behind it. Arguments go to Vite.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installMissing } from './lib/install.js';
import { buildKernel } from './lib/kernel.js';
import { Program, SERVER_COMMAND } from './lib/processes.js';
import { root } from './lib/project.js';
import { buildPackage, buildServer } from './lib/run.js';

installMissing();
// The demo runs from the source, but the snippet that it offers needs the built files.
if (existsSync(join(root, 'dist/cdn'))) buildKernel();
else buildPackage();
buildServer();

// Pages reach it through Vite, so any free port will do.
const flags = ['--host', '127.0.0.1', '--port', '0', '--database', join(root, '.data/demo.db')];
const server = new Program(process.execPath, [SERVER_COMMAND, ...flags]);
await server.listening().catch(() => {
  console.error(server.output);
  process.exit(1);
});

const vite = new Program(process.execPath, ['node_modules/vite/bin/vite.js', ...process.argv.slice(2)], {
  cwd: root,
  stdio: 'inherit',
  env: { ...process.env, DEMO_SERVER_URL: server.url },
});

let wasAskedToStop = false;
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => {
    wasAskedToStop = true;
    vite.end();
  });
}
await Promise.race([server.exited, vite.exited]);
const [serverCode, viteCode] = await Promise.all([server.end(), vite.end()]);
if (!wasAskedToStop) {
  if (serverCode !== 0) console.error(`The server for online play has failed:\n${server.output}`);
  process.exitCode = serverCode === 0 && viteCode === 0 ? 0 : 1;
}
