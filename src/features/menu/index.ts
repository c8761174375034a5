// The menu with its settings, the forms for a new game and for names, and the help.
import type { Install } from '../../elements/shared/feature.js';
import { friendsOf, lacksName } from '../../state/asking-name.js';
import { HelpPage } from './help-page.js';
import { MenuPage } from './menu-page.js';
import { NamesPage } from './names-page.js';
import { NewGamePage } from './new-game-page.js';
import { OpponentsPage } from './opponents-page.js';
import { SettingsPage } from './settings-page.js';
import { WaitingPage } from './waiting-page.js';
import { YourNamePage } from './your-name-page.js';

export const install: Install = (store) => ({
  handle(request) {
    if (request.type !== 'ask-name') return false;
    const { about } = request;
    const { state } = store;
    if (about.status === 'ready' && friendsOf(state.settings).length && lacksName(state))
      store.dispatch({ type: 'open-page', page: 'yourName', about });
    return true;
  },
  pages: {
    menu: MenuPage,
    settings: SettingsPage,
    waitingGames: WaitingPage,
    newGame: NewGamePage,
    opponents: OpponentsPage,
    changeNames: NamesPage,
    yourName: YourNamePage,
    howToPlay: HelpPage,
  },
});
