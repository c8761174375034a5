// `npm run serve`: runs the server alone, in this process so that signals reach it. Arguments are its flags.
import { pathToFileURL } from 'node:url';
import { installMissing } from './lib/install.js';
import { SERVER_COMMAND } from './lib/processes.js';
import { buildServer } from './lib/run.js';

installMissing();
buildServer();
await import(pathToFileURL(SERVER_COMMAND).href);
