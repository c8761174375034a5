// Runs before `npm run serve`, so that the server's page has the game.
import { installMissing } from './lib/install.js';
import { buildPackage, buildServerWidget } from './lib/run.js';

installMissing();
buildPackage();
buildServerWidget();
