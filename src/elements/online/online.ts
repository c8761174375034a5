// The entry of online play's lazy chunk.
import { addEnglish } from '../../i18n/catalog.js';
import { onlineMessages } from '../../i18n/en/online.js';
import './games-page.js';
import './lobby-page.js';

addEnglish('online', onlineMessages);

export { describeOnline } from './describe.js';
export { OnlinePlay } from './online-play.js';
