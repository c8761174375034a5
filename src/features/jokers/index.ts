// Says where a joker may go, and what bonus it will earn.
import type { Install } from '../../elements/shared/feature.js';
import { addEnglish } from '../../i18n/catalog.js';
import { sharedMessages } from '../../i18n/en/shared.js';
import { jokerWords } from '../../state/joker-words.js';

addEnglish(sharedMessages);

export const install: Install = (store) => {
  store.dispatch({ type: 'explain-jokers', explain: jokerWords });
  return {};
};
