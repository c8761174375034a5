// `npm run serve`: runs the server alone, in this process so that signals reach it. Arguments are its flags.
import { installMissing } from './lib/install.js';
import { buildServer } from './lib/run.js';

installMissing();
buildServer();
await import(new URL('../server/bin/yahtzee-server.js', import.meta.url).href);
